#version 440
// A light's view of a layer, encoded by casters.glsl and downsampled to half size with a box filter.
#extension GL_GOOGLE_include_directive : require
#include "../lib/depth.glsl"
#include "filter.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    vec4 aroundMap;
    float aroundLevel; // the mip level of `around` that is as wide as the widest penumbra
    float sigmaSpan; // the σ that the casters' whole depth adds to a penumbra, in texels
    float solidAlpha; // the least alpha that casts a full shadow
};
layout(binding = 2) uniform sampler2D around;
#include "casters.glsl"

void main()
{
    float usual = depthAround(position);
    fragColor = (castersAt(position - 0.5, usual) + castersAt(position + vec2(0.5, -0.5), usual)
                 + castersAt(position + vec2(-0.5, 0.5), usual) + castersAt(position + 0.5, usual)) / 4.0;
}
