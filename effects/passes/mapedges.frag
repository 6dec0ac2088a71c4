#version 440
// Where a shadow map has silhouettes, four times smaller and ready to be averaged. Red is a weight, which grows with
// the step in nearness there and with the nearness; green is that times the step, and blue times the nearness of the caster.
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
    // On a plane, opposite texels have the middle one as their mean. These meet every row and every column.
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
    // A surface that the light grazes is steep, but has no step. What lies behind a translucent caster is not known.
    float step_ = high.y - low.y > 0.02 ? high.x : bend > max(leastStep, 0.6 * (high.x - low.x)) ? high.x - low.x : 0.0;
    fragColor = vec4(vec3(1.0, step_, high.x) * (sqrt(step_) * exp2(12.0 + 3.0 * high.x)), 1.0);
}
