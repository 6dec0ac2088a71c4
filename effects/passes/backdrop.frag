#version 440
// Downsamples the backdrop of glass with a tent filter. The view's edges mirror it, as in a browser, so no rim is dark.
#extension GL_GOOGLE_include_directive : require
#include "tent.glsl"
#include "filter.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    vec2 viewSize; // in texels
    int factor; // how many times smaller the result is: 1 or even
};

vec2 mirrored(vec2 place)
{
    return clamp(viewSize - abs(viewSize - mod(place, 2.0 * viewSize)), vec2(0.5), viewSize - 0.5) * sourceMap.xy + sourceMap.zw;
}

void main()
{
    if (factor == 1) {
        fragColor = textureLod(source, mirrored(position), 0.0);
        return;
    }
    // The tent is symmetric, so each turn takes four taps of one weight.
    vec4 sum = vec4(0.0);
    for (int row = 0; row < factor / 2; ++row) {
        vec2 y = tentTap(row, factor);
        for (int column = 0; column < factor / 2; ++column) {
            vec2 x = tentTap(column, factor);
            vec2 first = mirrored(position + vec2(x.x, y.x));
            vec2 last = mirrored(position - vec2(x.x, y.x));
            sum += x.y * y.y * (textureLod(source, first, 0.0) + textureLod(source, vec2(last.x, first.y), 0.0)
                                + textureLod(source, vec2(first.x, last.y), 0.0) + textureLod(source, last, 0.0));
        }
    }
    fragColor = sum;
}
