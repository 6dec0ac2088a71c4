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

float mirrored(float place, float size)
{
    return clamp(size - abs(size - mod(place, 2.0 * size)), 0.5, size - 0.5);
}

void main()
{
    vec4 sum = vec4(0.0);
    for (int row = 0; row < factor; ++row) {
        vec2 y = tentTap(row, factor);
        float v = mirrored(position.y + y.x, viewSize.y);
        for (int column = 0; column < factor; ++column) {
            vec2 x = tentTap(column, factor);
            sum += x.y * y.y * textureLod(source, vec2(mirrored(position.x + x.x, viewSize.x), v) * sourceMap.xy + sourceMap.zw, 0.0);
        }
    }
    fragColor = sum;
}
