#version 440
// Shades an outline from its distance field (ink.glsl). Alpha is the amount, and xy the offset to the nearest edge.
#extension GL_GOOGLE_include_directive : require
#include "../lib/ink.glsl"
#include "filter.glsl"
#ifdef CELLS
#define radius value0.x
#define cell value0.y
#define solidAlpha 1.0
#else
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    float radius; // half the line's width, in texels
    float cell; // the size of a source texel, in the view's texels
    float solidAlpha; // the least alpha that gets a full line
};
#endif

float coverageAt(float far, float reach)
{
    return clamp(reach + 0.5 - far, 0.0, 1.0) - clamp(0.5 - reach - far, 0.0, 1.0);
}

ivec4 ends;
ivec2 texel;
vec2 toTexel;
// The two best distinct points.
vec4 best = vec4(1e3, 1e3, 0.0, 0.0);
vec4 next = best;
vec2 scores = vec2(1e6);

vec4 texelBy(int x, int y)
{
    return texelFetch(source, clamp(texel + ivec2(x, y), ends.xy, ends.zw), 0);
}

void consider(vec4 packed_, int x, int y)
{
    vec4 point = s3dUnpackPoint(packed_);
    point.xy += toTexel + vec2(x, y) * cell;
    // The best point is the one that inks the texel most, and of equal ones the nearest.
    float far = length(point.xy);
    float reach = point.z * radius;
    float score = point.w > 0.0 ? 0.05 * far - min(reach + 0.5 - far, point.w * min(2.0 * reach, 1.0)) : 1e6;
    vec2 apart = point.xy - best.xy;
    bool isBest = score < scores.x;
    bool isNext = dot(apart, apart) > 0.09 * cell * cell && score < scores.y;
    next = isNext ? (isBest ? best : point) : next;
    scores.y = isNext ? max(score, scores.x) : scores.y;
    best = isBest ? point : best;
    scores.x = min(score, scores.x);
}

void main()
{
    ends = sourceTexels();
    vec2 place = (position * sourceMap.xy + sourceMap.zw) * vec2(textureSize(source, 0));
    texel = ivec2(floor(place));
    toTexel = round(2.0 * (floor(place) + 0.5 - place) * cell) / 2.0;
    // A texel's point may lie slightly inside the texel to its right or below, hence the taps `above` and `before`.
    vec4 a = texelBy(-1, -1), b = texelBy(0, -1), c = texelBy(1, -1), above = texelBy(0, -2);
    vec4 d = texelBy(-1, 0), e = texelBy(0, 0), f = texelBy(1, 0), before = texelBy(-2, 0);
    vec4 g = texelBy(-1, 1), h = texelBy(0, 1), i = texelBy(1, 1);
    if (a.w + b.w + c.w + d.w + e.w + f.w + g.w + h.w + i.w + above.w + before.w <= 0.0)
        discard;
    consider(a, -1, -1), consider(b, 0, -1), consider(c, 1, -1), consider(above, 0, -2);
    consider(d, -1, 0), consider(e, 0, 0), consider(f, 1, 0), consider(before, -2, 0);
    consider(g, -1, 1), consider(h, 0, 1), consider(i, 1, 1);

    // If the two best points are neighbours, measure the distance to the segment between them. Where there are
    // hardly any others, they may also lie on the two sides of a gap in a line.
    float points = dot(sign(vec4(a.w, b.w, c.w, d.w)) + sign(vec4(f.w, g.w, h.w, i.w)), vec4(1.0));
    vec2 along = next.xy - best.xy;
    float squared = dot(along, along);
    float longest = points > 4.5 ? 3.0 : min(best.z, next.z) * radius < 0.75 && points < 3.5 ? 9.0 : 5.0; // squared
    float share = squared < longest * cell * cell ? clamp(-dot(best.xy, along) / max(squared, 1e-6), 0.0, 1.0) : 0.0;
    vec3 middle = mix(best.xyz, next.xyz, share);
    float coverage = max(coverageAt(length(middle.xy), middle.z * radius), coverageAt(length(best.xy), best.z * radius));
    fragColor = s3dPackPoint(vec4(best.xy, 0.0, min(best.w / solidAlpha, 1.0) * coverage));
}
