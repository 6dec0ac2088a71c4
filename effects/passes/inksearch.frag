#version 440
// One axis of a separable distance transform: searches a row or a column for the nearest point (see ink.glsl).
#extension GL_GOOGLE_include_directive : require
#include "../lib/ink.glsl"
#include "filter.glsl"
#ifdef CELLS
#define axis value0.xy
#define reach value0.z
#else
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    vec2 axis; // (1, 0) for rows, (0, 1) for columns
    float reach; // the search radius, in texels
};
#endif

void main()
{
    vec2 size = vec2(textureSize(source, 0));
    vec4 ends = vec4(sourceTexels());
    // Rounding must not decide between two points that are equally far.
    vec2 here = round(2.0 * position) / 2.0;
    vec2 start = here - axis * (fract(dot(here, axis)) - 0.5); // the middle of a texel
#ifdef CELLS
    if (reach == 0.0) {
        fragColor = texelFetch(source, ivec2(withinSource(position * sourceMap.xy + sourceMap.zw) * size), 0);
        return;
    }
#endif
    vec4 best = vec4(0.0);
    float least = 1e6;
    // Search outwards, until no nearer point is possible.
    for (float away = 0.0; away < min(reach, least) + 1.0; ++away) {
        for (int side = 0; side < 2; ++side) {
            vec2 place = start + axis * (side == 0 ? away : -away - 1.0);
            vec2 texel = clamp((place * sourceMap.xy + sourceMap.zw) * size, ends.xy, ends.zw);
            vec4 point = s3dUnpackPoint(texelFetch(source, ivec2(texel), 0));
            point.xy += place - here;
            // A thin or faint point must not take the place of a strong one. The first term is the power distance.
            float squared = dot(point.xy, point.xy);
            float raised = max(squared + (1.0 - point.z * point.z) * reach * reach, (1.0 - point.w) * reach * reach + 0.05 * squared);
            float score = point.w > 0.0 ? sqrt(raised) : 1e6;
            best = score < least ? point : best;
            least = min(least, score);
        }
    }
    fragColor = s3dPackPoint(best);
}
