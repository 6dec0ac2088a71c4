#version 440
// Level 0 of the pyramid (pyramid.glsl): a light's view of a layer, encoded by casters.glsl.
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
    fragColor = castersAt(position, depthAround(position));
}
