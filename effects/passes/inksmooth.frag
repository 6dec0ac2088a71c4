#version 440
// Antialiases the points (ink.glsl) of a nearly horizontal or vertical edge, which is detected as a long staircase.
#extension GL_GOOGLE_include_directive : require
#include "../lib/ink.glsl"
#include "filter.glsl"
#ifdef CELLS
#define stepHeight value0.x
#else
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    float stepHeight; // of one stair, in texels
};
#endif

const int reach = 7;

void main()
{
    ivec2 last = textureSize(source, 0) - 1;
    ivec2 texel = ivec2((position * sourceMap.xy + sourceMap.zw) * vec2(last + 1));
    vec4 point = s3dUnpackPoint(texelFetch(source, clamp(texel, ivec2(0), last), 0));
    ivec2 across = point.z > 0.5 ? ivec2(0, 1) : ivec2(1, 0);
    float own = dot(point.xy, vec2(across));

    // The loop follows the edge equally far both ways, within one stair's height, so that a straight slope moves no
    // point. A software renderer runs one iteration even when there is nothing to do, so an iteration is one tap.
    vec2 sum = vec2(0.0, reach + 1);
    int away = point.w > 0.0 && abs(point.z - 0.5) > 0.05 ? 1 : reach + 1;
    int row = 0;
    float firstMiss = 0.0;
    while (away <= reach) {
        vec4 other = s3dUnpackPoint(texelFetch(source, clamp(texel + away * across.yx + row * across, ivec2(0), last), 0));
        float miss = dot(other.xy, vec2(across)) + float(row) - own;
        bool found = other.w > 0.0 && abs(other.z - float(across.y)) < 0.45 && abs(miss) < 1.1 * stepHeight;
        sum += found && away < 0 ? float(reach + 1 + away) * vec2(firstMiss + miss, 2.0) : vec2(0.0);
        firstMiss = found ? miss : firstMiss;
        // `row` runs through 0, 1 and -1, and `away` through 1, -1, 2, -2 and so on.
        away = found ? int(away < 0) - away : row < 0 ? reach + 1 : away;
        row = found ? 0 : 1 - 2 * row;
        if (away > reach)
            break;
    }
    fragColor = s3dPackPoint(vec4(point.xy + vec2(across) * (sum.x / sum.y), point.zw));
}
