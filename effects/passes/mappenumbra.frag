#version 440
// Averages the silhouettes whose penumbra reaches each texel of a shadow map: red is their step in nearness, and green
// their casters' nearness. Three lookups in the mipmaps of mapedges.frag narrow the radius, from the widest possible.
#extension GL_GOOGLE_include_directive : require
#include "filter.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    vec3 toNearness; // the nearness's scale and offset, and 1 with perspective: see effects/inscene/shadowmap.glsl
    float sigmaPerGap; // the penumbra's σ per unit of distance from blocker to receiver
    float texelsPerUnit;
};

// Returns the mean silhouette within the penumbra of `edge`. Both are a step in nearness and a caster's nearness.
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
