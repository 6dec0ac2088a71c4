#version 440
// Shrinks by an even factor through a tent filter. A box would alias stripes, and shimmer as they move.
layout(location = 0) in vec2 position;
layout(location = 0) out vec4 fragColor;
layout(std140, binding = 0) uniform Uniforms {
    mat4 qt_Matrix;
    float qt_Opacity;
    vec4 area;
    vec4 sourceMap;
    float sourceTexel;
    int factor;
};
layout(binding = 1) uniform sampler2D source;

// Each tap lies between two texels: its distance from the centre, and its weight.
vec2 tap(int index)
{
    float centre = float(2 * index + 1 - factor);
    float weight = float(factor) - abs(centre);
    return vec2((centre - sign(centre) * 0.25 / weight) * sourceTexel, weight * 2.0 / float(factor * factor));
}

void main()
{
    vec4 sum = vec4(0.0);
    for (int row = 0; row < factor; ++row) {
        vec2 y = tap(row);
        for (int column = 0; column < factor; ++column) {
            vec2 x = tap(column);
            sum += x.y * y.y * textureLod(source, (position + vec2(x.x, y.x)) * sourceMap.xy + sourceMap.zw, 0.0);
        }
    }
    fragColor = sum;
}
