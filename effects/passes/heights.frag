#version 440
// Slices the underside of the casters into four height bands, one per channel. Higher casters are fainter.
#extension GL_GOOGLE_include_directive : require
#include "../lib/depth.glsl"
#include "filter.glsl"
#ifdef CELLS
#define bands value0
#define heights value1.xy
#define dilation value1.z
#define solidAlpha 1.0
#else
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    vec4 bands; // the bands' heights, as fractions of the shadow's range
    vec2 heights; // the heights at depth 0 and 1, as fractions of the range
    float dilation; // how far the lowest band is grown, in texels
    float solidAlpha; // the least alpha that casts a full shadow
};
#endif

// Returns the casters' depth and alpha. An atlas has no effect, so it holds what effects/proxies/casters.frag reads.
vec2 castersAt(vec2 uv)
{
#ifdef CELLS
    vec4 texel = textureLod(source, uv, 0.0);
    return vec2(texel.g < 0.0 ? texel.r / texel.g : 0.0, max(texel.a, texel.b));
#else
    vec4 texel = s3dTexelAt(source, uv);
    return vec2(s3dUnpackCasters(texel).y, texel.a);
#endif
}

vec4 bandsAt(vec2 place)
{
    vec2 casters = castersAt(withinSource(place * sourceMap.xy + sourceMap.zw));
    float height = clamp(mix(heights.x, heights.y, casters.x), 0.0, 1.0);
    vec3 past = clamp((height - bands.xyz) / (bands.yzw - bands.xyz), 0.0, 1.0);
    return (vec4(1.0, past) - vec4(past, 0.0)) * (1.0 - height) * min(casters.y / solidAlpha, 1.0);
}

void main()
{
    // A caster that touches the ground would hide its own darkest shadow, so the lowest band is dilated a little.
    vec4 own = bandsAt(position);
    float lowest = own.r;
    for (float angle = 0.0; angle < 6.0; angle += 0.785398)
        lowest = max(lowest, bandsAt(position + dilation * vec2(cos(angle), sin(angle))).r);
    // The dilated band replaces the higher bands, so that it darkens nothing under a translucent model.
    float higher = own.g + own.b + own.a;
    fragColor = vec4(lowest, own.gba * max(1.0 - (lowest - own.r) / max(higher, 1e-4), 0.0));
}
