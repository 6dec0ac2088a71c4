#version 440
// The premultiplied colour of a tinted outline in a layer. The source is the outline's amount.
#extension GL_GOOGLE_include_directive : require
#include "../lib/ink.glsl"
#include "../lib/inktint.glsl"
#include "filter.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    vec4 colorsMap;
    vec4 filledMap; // all 0 without a fill
    vec4 ink; // premultiplied
    float tint;
};
layout(binding = 2) uniform sampler2D colors;
layout(binding = 3) uniform sampler2D filled;

void main()
{
    vec4 line = s3dUnpackPoint(texture(source, position * sourceMap.xy + sourceMap.zw));
    vec4 color = filledMap.x != 0.0 ? texture(filled, position * filledMap.xy + filledMap.zw) : ink * line.a;
    if (color.a <= 0.0)
        discard;
    fragColor = vec4(color.rgb * mix(vec3(1.0), s3dCasterColor(colors, colorsMap, position + line.xy), tint), color.a);
}
