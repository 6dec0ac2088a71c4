#version 440
// Saturates and tints a blurred backdrop, and masks it with the content's coverage.
#extension GL_GOOGLE_include_directive : require
#include "filter.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    vec4 backdropMap;
    vec4 cardsMap;
    vec4 tint; // premultiplied
    float saturation; // 0 is grey, and 1 changes nothing
    float contentVisible; // 1 or 0
};
layout(binding = 2) uniform sampler2D backdrop;
#include "cards.glsl"
#include "frost.glsl"
#include "translucency.glsl"

void main()
{
    vec4 behind = textureLod(backdrop, position * backdropMap.xy + backdropMap.zw, 0.0);
    vec2 content = alphaAndLevel(source, sourceMap);
    // The content is drawn over the glass, and the two together must cover no more of a pixel than the content's shape.
    float over = content.x * contentVisible;
    fragColor = frosted(behind, saturation, tint) * max(cardOpacity() * content.x / content.y - over, 0.0) / max(1.0 - over, 1e-3);
}
