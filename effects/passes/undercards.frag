#version 440
// Thins a shadow under a faded card, so that the two look like one picture that is faded as a whole.
#extension GL_GOOGLE_include_directive : require
#include "filter.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    vec4 contentMap;
    vec4 cardsMap;
    vec4 channel; // 1 in the channel of the source that holds the amount
    float frosted; // 1 if glass lies between the content and the shadow
};
layout(binding = 2) uniform sampler2D content;
#include "cards.glsl"
#include "translucency.glsl"

void main()
{
    float shadow = dot(texture(source, position * sourceMap.xy + sourceMap.zw), channel);
    float opacity = cardOpacity();
    vec2 both = alphaAndLevel(content, contentMap);
    // `cover` is the share of the shadow that the card would hide if it were not faded.
    float cover = min(both.x / mix(opacity, both.y, frosted), 1.0);
    float hidden = cover * (1.0 - opacity) / max(1.0 - opacity * cover, 1e-3);
    // A card casts no more than its own opacity. The rest is the shadow of its neighbours, which stays.
    fragColor = vec4(shadow - hidden * min(shadow, opacity));
}
