#version 440
// From the view of an outline: the share of each texel that no surface without ink covers.
#extension GL_GOOGLE_include_directive : require
#include "../lib/ink.glsl"
#include "filter.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
};

void main()
{
    ivec2 size = textureSize(source, 0);
    float covered = 0.0;
    for (int i = 0; i < 4; ++i) {
        vec2 place = (position + 0.5 * vec2(i % 2, i / 2) - 0.25) * sourceMap.xy + sourceMap.zw;
        vec4 surface = s3dUnpackSurface(texelFetch(source, clamp(ivec2(place * vec2(size)), ivec2(0), size - 1), 0));
        covered += surface.x > 0.0 && surface.w == 0.0 ? 0.25 : 0.0;
    }
    fragColor = vec4(1.0 - covered);
}
