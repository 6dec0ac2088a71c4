#version 440
// Sorts the underside of a layer into four bands of height, one a channel, each fainter than the one below.
#extension GL_GOOGLE_include_directive : require
#include "depth.glsl"
layout(location = 0) in vec2 position;
layout(location = 0) out vec4 fragColor;
layout(std140, binding = 0) uniform Uniforms {
    mat4 qt_Matrix;
    float qt_Opacity;
    vec4 area;
    vec4 sourceMap;
    vec4 bands; // their heights, as parts of the range
    vec2 heights; // at depth 0 and 1, likewise
    float crease; // how far the lowest band is grown, in texels
    float solidAlpha;
};
layout(binding = 1) uniform sampler2D source;

vec4 bandsAt(vec2 place)
{
    vec4 texel = texelAt(source, place * sourceMap.xy + sourceMap.zw);
    float height = clamp(mix(heights.x, heights.y, unpackCasters(texel).y), 0.0, 1.0);
    vec3 past = clamp((height - bands.xyz) / (bands.yzw - bands.xyz), 0.0, 1.0);
    return (vec4(1.0, past) - vec4(past, 0.0)) * (1.0 - height) * min(texel.a / solidAlpha, 1.0);
}

void main()
{
    // What touches the ground hides its own darkest shadow, unless that reaches a little past it.
    vec4 own = bandsAt(position);
    float lowest = own.r;
    for (float angle = 0.0; angle < 6.0; angle += 0.785398)
        lowest = max(lowest, bandsAt(position + crease * vec2(cos(angle), sin(angle))).r);
    // It takes the place of the higher bands, so that it adds nothing under a translucent model.
    float higher = own.g + own.b + own.a;
    fragColor = vec4(lowest, own.gba * max(1.0 - (lowest - own.r) / max(higher, 1e-4), 0.0));
}
