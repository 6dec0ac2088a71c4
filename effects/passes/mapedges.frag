#version 440
// Finds a shadow map's silhouettes at quarter resolution, weighted for averaging by mipmaps. Red is the weight,
// which favours large steps and near casters. Green is the step in nearness and blue the caster's nearness, times red.
#extension GL_GOOGLE_include_directive : require
#include "../lib/depth.glsl"
#include "filter.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    float leastStep;
};

vec2 casterAt(vec2 offset)
{
    vec4 texel = s3dTexelAt(source, clamp(position + 0.5 + offset, area.xy + 0.5, area.xy + area.zw - 0.5) * sourceMap.xy + sourceMap.zw);
    return vec2(s3dUnpackNearness(texel), texel.a);
}

void main()
{
    // Second differences are 0 on a plane. These pairs of taps touch every row and column of a 5 x 5 block.
    const vec2 offsets[6] = vec2[](vec2(2.0), vec2(2.0, -2.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(2.0, 1.0), vec2(-1.0, 2.0));
    vec2 middle = casterAt(vec2(0.0));
    vec2 low = middle;
    vec2 high = middle;
    float bend = 0.0;
    for (int i = 0; i < 6; ++i) {
        vec2 one = casterAt(offsets[i]);
        vec2 other = casterAt(-offsets[i]);
        low = min(low, min(one, other));
        high = max(high, max(one, other));
        bend = max(bend, abs(one.x + other.x - 2.0 * middle.x));
    }
    // A surface at a grazing angle to the light is steep, but has no step. The map does not show what lies behind a
    // translucent caster, so a change in alpha counts as a step down to the far plane.
    float jump = high.y - low.y > 0.02 ? high.x : bend > max(leastStep, 0.6 * (high.x - low.x)) ? high.x - low.x : 0.0;
    fragColor = vec4(vec3(1.0, jump, high.x) * (sqrt(jump) * exp2(12.0 + 3.0 * high.x)), 1.0);
}
