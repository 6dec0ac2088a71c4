#version 440
// Rescales the content's alpha to the alpha with which it casts shadows.
#extension GL_GOOGLE_include_directive : require
#include "filter.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    vec4 cardsMap;
    float solidAlpha; // the least alpha that casts a full shadow
};
#include "cards.glsl"

void main()
{
    fragColor = vec4(min(texture(source, position * sourceMap.xy + sourceMap.zw).a / solidAlpha, cardOpacity()));
}
