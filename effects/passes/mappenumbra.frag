#version 440
// For each place in a shadow map, the silhouettes whose penumbra can reach it: red is their step in nearness, and green
// the nearness of their casters. Each look at mapedges.frag's picture narrows down how far that can be.
#extension GL_GOOGLE_include_directive : require
#include "filter.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    vec3 toNearness; // the scale, the offset and the perspective of effects/inscene/shadowmap.glsl
    float sigmaPerGap;
    float texelsPerUnit;
};

// Those that are as near as the penumbra of this step and nearness reaches.
vec2 edgesWithin(vec2 edge)
{
    float sigma = sigmaPerGap * edge.x / (toNearness.z > 0.0 ? edge.y - toNearness.y : abs(toNearness.x));
    vec3 sum = textureLod(source, position * sourceMap.xy + sourceMap.zw, log2(max(2.0 * sigma * texelsPerUnit / 1.5, 1.0))).rgb;
    return sum.gb / max(sum.r, 1e-8);
}

void main()
{
    fragColor = vec4(edgesWithin(edgesWithin(edgesWithin(vec2(1.0)))), 0.0, 1.0);
}
