#version 440
// Keeps the part of an outline's amount that lies behind some other surfaces, or else the rest.
#extension GL_GOOGLE_include_directive : require
#include "../lib/ink.glsl"
#include "filter.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    vec4 ownMap;
    vec4 otherMap;
    float nearer; // 1 if a greater depth is nearer, else -1
    float keepsBehind; // 1 or 0
};
// Both are views of effects/outline/surface.glsl.
layout(binding = 2) uniform sampler2D own;
layout(binding = 3) uniform sampler2D other;

float nearnessIn(sampler2D view, vec4 map, vec2 place)
{
    vec2 size = vec2(textureSize(view, 0));
    vec4 surface = s3dUnpackSurface(texelFetch(view, ivec2(clamp((place * map.xy + map.zw) * size, vec2(0.0), size - 1.0)), 0));
    return surface.w > 0.0 ? nearer * surface.x : -2.0;
}

void main()
{
    fragColor = texture(source, position * sourceMap.xy + sourceMap.zw);
    vec2 edge = position + s3dUnpackPoint(fragColor).xy;
    float line = nearnessIn(own, ownMap, position);
    // The other surface must be in front both here and at the line's middle, as a floor is not that the caster stands on.
    float before = nearnessIn(other, otherMap, position);
    float atEdge = -2.0;
    for (int i = 0; i < 4; ++i) {
        vec2 corner = edge + 1.5 * vec2(i % 2, i / 2) - 0.75;
        line = max(line, nearnessIn(own, ownMap, corner));
        atEdge = max(atEdge, nearnessIn(other, otherMap, corner));
    }
    bool isBehind = min(before, atEdge > -2.0 ? atEdge : before) > line + 1e-4 * abs(line);
    fragColor.a *= float(isBehind == (keepsBehind > 0.0));
}
