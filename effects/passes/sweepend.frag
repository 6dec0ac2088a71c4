#version 440
// Unshears a sweep and fades it, and adds the caster itself and the last fraction of a step.
#extension GL_GOOGLE_include_directive : require
#include "filter.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    vec4 contentMap;
    vec4 unshear; // a position's sheared x and y are its dot products with xy and zw
    vec2 shares; // the weights of the whole steps, and of one more step
    float fadePerStep; // the fraction of the alpha that each step loses
};
layout(binding = 2) uniform sampler2D content;

float shadeAt(vec2 sheared, float further)
{
    vec4 texel = texture(source, (sheared - vec2(further, 0.0)) * sourceMap.xy + sourceMap.zw);
    float steps = (texel.r * 256.0 + texel.g) * 255.0 + 1.0 + further;
    return texel.a * max(1.0 - fadePerStep * steps, 0.0);
}

float rowAt(vec2 sheared)
{
    float whole = shadeAt(sheared, 0.0);
    return whole * shares.x + max(shadeAt(sheared, 1.0) - whole, 0.0) * shares.y;
}

void main()
{
    vec2 sheared = vec2(dot(position, unshear.xy), dot(position, unshear.zw));
    float row = floor(sheared.y - 0.5) + 0.5;
    float swept = mix(rowAt(vec2(sheared.x, row)), rowAt(vec2(sheared.x, row + 1.0)), sheared.y - row);
    fragColor = vec4(max(swept, texture(content, position * contentMap.xy + contentMap.zw).a));
}
