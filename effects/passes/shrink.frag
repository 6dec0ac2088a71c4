#version 440
// Downsamples by an even factor, with a tent filter.
#extension GL_GOOGLE_include_directive : require
#include "tent.glsl"
#include "filter.glsl"
#ifdef CELLS
#define sourceTexel value0.x
#define factor int(value0.y)
#else
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    float sourceTexel; // the size of a source texel, in the view's texels
    int factor;
};
#endif

void main()
{
    vec4 sum = vec4(0.0);
    for (int row = 0; row < factor; ++row) {
        vec2 y = tentTap(row, factor);
        for (int column = 0; column < factor; ++column) {
            vec2 x = tentTap(column, factor);
            vec2 uv = (position + vec2(x.x, y.x) * sourceTexel) * sourceMap.xy + sourceMap.zw;
            sum += x.y * y.y * textureLod(source, withinSource(uv), 0.0);
        }
    }
    fragColor = sum;
}
