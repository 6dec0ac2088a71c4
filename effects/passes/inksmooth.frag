#version 440
// Turns edges into the points of lines (ink.glsl), and evens out their places and their widths along each line.
#extension GL_GOOGLE_include_directive : require
#include "../lib/ink.glsl"
#include "filter.glsl"
#ifdef CELLS
#define stepHeight value0.x
#define pixel value0.y
#else
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    float stepHeight; // of one stair, in texels
    float pixel; // a logical pixel, in texels
};
#endif
#include "inkwalk.glsl"

const float reach = 7.0;

void main()
{
    findTexel();
    S3dEdge own = edgeAt(vec2(0.0));
    if (own.evidence <= 0.0)
        discard;
    vec2 across = abs(own.normal.y) > 0.5 ? vec2(0.0, 1.0) : vec2(1.0, 0.0);
    float slope = -dot(own.normal, across.yx) / dot(own.normal, across);

    // A nearly horizontal or vertical edge is detected as a long staircase. For its place, the loop follows the edge
    // equally far both ways, within one stair's height, so that a straight slope moves no point.
    bool isStair = abs(abs(own.normal.y) - 0.5) > 0.05;
    vec2 misses = vec2(0.0, reach + 1.0);
    float firstMiss = 0.0;
    // For its weight and its width, the loop follows any edge as far as `near`.
    float near = min(mix(6.0, 3.0, own.deepness) * pixel, reach) + 1.0;
    vec2 judged = s3dUnpackPair(own.evidence);
    vec3 sum = near * (judged.x + 0.001) * vec3(judged.y, own.width, 1.0);
    float joined = 0.0; // how much line lies within two texels; on a silhouette, the next texel alone is enough
    vec2 rows = dot(own.offset, across) + vec2(slope, -slope) * 0.5; // where the edge is expected, this way and the other
    // An iteration is one tap. `side` runs through 0, 1 and -1, and `away` through 1, -1, 2, -2 and so on.
    float away = 1.0;
    float side = 0.0;
    float nextRow = rows.x;
    bool wasFound = false;
    do {
        S3dEdge other = edgeAt(away * across.yx + (rows.x + side) * across);
        float row = dot(other.offset, across);
        vec2 ofOther = s3dUnpackPair(other.evidence);
        bool found = ofOther.x > 0.1 * judged.x && abs(other.deepness - own.deepness) < 0.7;
        if (found && !wasFound) {
            sum += max(near - abs(away), 0.0) * ofOther.x * vec3(ofOther.y, other.width, 1.0);
            joined += min(3.0 * ofOther.y, 1.0) * (abs(away) < 1.5 ? 1.0 + own.deepness : abs(away) < 2.5 ? 1.0 : 0.0);
            nextRow = row + 0.5 * slope * sign(away);
            wasFound = true;
        }
        float miss = row - dot(own.offset, across);
        bool onStair = isStair && found && dot(abs(other.normal), across) > 0.55 && abs(miss) < 1.1 * stepHeight;
        side = 1.0 - 2.0 * side;
        if ((isStair ? onStair : found) || side > 1.0) {
            misses += onStair && away < 0.0 ? (reach + 1.0 + away) * vec2(firstMiss + miss, 2.0) : vec2(0.0);
            isStair = onStair;
            firstMiss = miss;
            rows = vec2(rows.y, nextRow);
            nextRow = rows.x;
            away = float(away < 0.0) - away;
            side = 0.0;
            wasFound = false;
        }
    } while (own.evidence > 0.0 && away < (isStair ? reach + 1.0 : near));

    // What would be a loose dot, or no more than a smudge, is left out.
    float weight = sum.x / sum.z * min(4.0 * judged.x, 1.0);
    weight *= smoothstep(0.5, 2.0, joined);
    float width = sum.y / sum.z * min(1.1 * weight, 1.0) * smoothstep(0.2, mix(0.6, 0.4, own.deepness), weight);
    fragColor = s3dPackPoint(vec4(own.offset + across * (misses.x / misses.y), width, width > 0.03 ? own.alpha : 0.0));
}
