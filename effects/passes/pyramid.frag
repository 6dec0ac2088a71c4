#version 440
// Levels 1 and up of a Gaussian pyramid (pyramid.glsl). Each is blurred by a σ of 0.75 of its own texels.
#extension GL_GOOGLE_include_directive : require
#include "pyramid.glsl"
#include "filter.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    vec2 size; // of level 0, in texels
};

// A box filter that is `square` texels wide. Texels outside the view count as empty.
vec4 boxAt(vec2 place, float square, float mipLevel)
{
    vec2 cell = min(vec2(square), size);
    vec2 inside = clamp((min(place, size - place) + square - 0.5 * cell) / square, 0.0, 1.0) * cell / square;
    return textureLod(source, place * sourceMap.xy + sourceMap.zw, mipLevel) * inside.x * inside.y;
}

void main()
{
    float level = 1.0;
    while (level < topLevel && position.y >= levelOrigin(level + 1.0, size).y - 3.0)
        level += 1.0;
    float cell = exp2(level);
    vec2 place = (position - levelOrigin(level, size)) * cell;

    // Each tap lies between two squares of a finer level.
    float taps = place.x > size.x + 4.0 * cell ? 0.0 : min(cell, 8.0);
    float spacing = level > 2.0 ? 0.485 : level > 1.0 ? 0.9 : 0.96;
    float mipLevel = max(level - 3.0, 0.0);
    vec4 sum = vec4(0.0);
    float total = 1e-6;
    for (float tap = 0.5; tap < taps * taps; tap += 1.0) {
        vec2 offset = (floor(vec2(mod(tap, taps), tap / taps)) - 0.5 * (taps - 1.0)) * spacing;
        float weight = exp(-0.95 * dot(offset, offset));
        sum += weight * boxAt(place + offset * cell, 2.0 * exp2(mipLevel), mipLevel);
        total += weight;
    }
    fragColor = sum / total;
}
