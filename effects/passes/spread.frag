#version 440
// Morphological dilation or erosion of alpha by a ring and its centre. Passes with growing rings add up to a disc.
#extension GL_GOOGLE_include_directive : require
#include "filter.glsl"
#ifdef CELLS
#define turn value0.xy
#define radius value0.z
#define core value0.w
#define sense value1.x
#define pairs int(value1.y)
#else
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    vec2 turn; // the cosine and sine of the angle between taps
    float radius; // of the ring, in texels
    float core; // the radius of four more taps inside the first ring, in texels; else 0
    float sense; // 1 dilates and -1 erodes
    int pairs; // of opposite taps on the ring
};
#endif

float across(vec2 offset)
{
    vec2 centre = position * sourceMap.xy + sourceMap.zw;
    vec2 away = offset * sourceMap.xy;
    return max(sense * textureLod(source, withinSource(centre + away), 0.0).a, sense * textureLod(source, withinSource(centre - away), 0.0).a);
}

// Returns a point of the ring near `offset` that is as close as possible to a texel's centre.
vec2 onRing(vec2 offset)
{
    bool steep = abs(offset.y) > abs(offset.x);
    vec2 level = steep ? offset.yx : offset;
    vec3 minor = floor(level.y + 0.5) + vec3(0.0, -1.0, 1.0);
    vec3 major = sqrt(max(radius * radius - minor * minor, 0.0));
    vec3 miss = abs(major - floor(major + 0.5));
    vec3 pick = step(miss, vec3(min(miss.x, min(miss.y, miss.z))));
    level = pick.x > 0.0 ? vec2(major.x, minor.x) : pick.y > 0.0 ? vec2(major.y, minor.y) : vec2(major.z, minor.z);
    level.x *= sign(steep ? offset.y : offset.x);
    // The first ring reaches further along the diagonals, where filtering rounds off a pixel's corner.
    offset *= 1.0 + core * 0.4 * abs(offset.x * offset.y) / max(radius * radius * radius, 1e-6);
    return radius < 16.0 ? offset : steep ? level.yx : level;
}

void main()
{
    float best = sense * textureLod(source, withinSource(position * sourceMap.xy + sourceMap.zw), 0.0).a;
    vec2 offset = vec2(radius, 0.0);
    // The core's taps are skipped if they would lie on the ring.
    for (int i = core > 0.0 && core < radius ? -2 : 0; i < pairs && best < max(sense, 0.0); ++i) {
        best = max(best, across(i >= 0 ? onRing(offset) : i == -1 ? vec2(core, 0.0) : vec2(0.0, core)));
        offset = i < 0 ? offset : vec2(offset.x * turn.x - offset.y * turn.y, offset.x * turn.y + offset.y * turn.x);
    }
    fragColor = vec4(sense * best);
}
