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
    float near = min(mix(6.0, 3.0, own.deepness) * pixel, reach) + 1.0;
    vec2 judged = s3dUnpackPair(own.evidence);
    vec3 sum = near * (judged.x + 0.001) * vec3(judged.y, own.width, 1.0);
    vec2 rows = dot(own.offset, across) + vec2(slope, -slope) * 0.5; // where the edge is expected, this way and the other
    float away = 1.0;
    float side = 0.0;
    float unbroken = 0.0; // the texels of line that join this one without a gap
    bvec2 isWhole = bvec2(true); // this way and the other
    do {
        S3dEdge other = edgeAt(away * across.yx + (rows.x + side) * across);
        float row = dot(other.offset, across);
        float miss = row - dot(own.offset, across);
        vec2 ofOther = s3dUnpackPair(other.evidence);
        bool found = ofOther.x > 0.1 * judged.x && abs(other.deepness - own.deepness) < 0.7;
        bool onStair = found && dot(abs(other.normal), across) > 0.55 && abs(miss) < 1.1 * stepHeight;
        bool movesOn = (isStair ? onStair : found) || side < 0.0;
        isStair = isStair && (onStair || !movesOn);
        misses += isStair && onStair && away < 0.0 ? (reach + 1.0 + away) * vec2(firstMiss + miss, 2.0) : vec2(0.0);
        float share = movesOn ? max(near - abs(away), 0.0) : 0.0;
        sum += found ? share * ofOther.x * vec3(ofOther.y, other.width, 1.0) : vec3(0.0);
        isWhole = movesOn ? bvec2(isWhole.y, isWhole.x && found) : isWhole;
        unbroken += movesOn && isWhole.y ? min(3.0 * ofOther.y, 1.0) : 0.0;
        // `side` runs through 0, 1 and -1, and `away` through 1, -1, 2, -2 and so on.
        firstMiss = movesOn ? miss : firstMiss;
        rows = movesOn ? vec2(rows.y, found ? row + 0.5 * slope * sign(away) : rows.x) : rows;
        away = movesOn ? float(away < 0.0) - away : away;
        side = movesOn ? 0.0 : 1.0 - 2.0 * side;
    } while (own.evidence > 0.0 && away < (isStair ? reach + 1.0 : near));

    // What would be a loose dot, or no more than a smudge, is left out.
    float weight = min(sum.x / sum.z, judged.y + 0.4 + own.deepness) * min(4.0 * judged.x, 1.0);
    weight *= own.deepness < 1.0 ? smoothstep(0.0, 2.0, unbroken) : 1.0;
    float width = sum.y / sum.z * min(1.1 * weight, 1.0) * smoothstep(0.2, mix(0.6, 0.4, own.deepness), weight);
    fragColor = s3dPackPoint(vec4(own.offset + across * (misses.x / misses.y), width, width > 0.03 ? own.alpha : 0.0));
}
