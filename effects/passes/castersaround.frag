#version 440
// A light's view of a layer, downsampled four times. Red is alpha, and green is alpha times the first caster's depth.
#extension GL_GOOGLE_include_directive : require
#include "../lib/depth.glsl"
#include "filter.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
};

vec2 tap(float x, float y)
{
    vec4 texel = s3dTexelAt(source, (position + vec2(x, y)) * sourceMap.xy + sourceMap.zw);
    return vec2(1.0, s3dUnpackCasters(texel).x) * texel.a;
}

void main()
{
    fragColor = vec4((tap(-1.5, -0.5) + tap(0.5, -1.5) + tap(1.5, 0.5) + tap(-0.5, 1.5)) / 4.0, 0.0, 1.0);
}
