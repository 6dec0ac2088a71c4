#version 440
// A layer's alpha, clipped to the layer's bounds.
layout(location = 0) in vec2 position;
layout(location = 0) out vec4 fragColor;
layout(std140, binding = 0) uniform Uniforms {
    mat4 qt_Matrix;
    float qt_Opacity;
    vec4 area;
    vec4 sourceMap;
    vec4 bounds; // x, y, width and height, in texels
};
layout(binding = 1) uniform sampler2D source;

void main()
{
    vec2 inside = step(bounds.xy, position) * (1.0 - step(bounds.xy + bounds.zw, position));
    fragColor = vec4(texture(source, position * sourceMap.xy + sourceMap.zw).a * inside.x * inside.y);
}
