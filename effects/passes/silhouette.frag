#version 440
// Confines a shadow to the inside of the content, or to its outside.
#extension GL_GOOGLE_include_directive : require
#include "filter.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    vec4 contentMap;
    float inner; // 1 for the inside, 0 for the outside
};
layout(binding = 2) uniform sampler2D content;
#include "translucency.glsl"

void main()
{
    vec2 both = alphaAndLevel(content, contentMap);
    float alpha = both.x;
    float level = both.y;
    float shadow = texture(source, position * sourceMap.xy + sourceMap.zw).a;

    float inside = alpha * max(1.0 - shadow / level, 0.0);
    // The content is drawn over the shadow and scales it by 1 - alpha, so that factor is divided out here.
    float outside = shadow * min((1.0 - alpha / level) / max(1.0 - alpha, 1e-3), 1.0);
    fragColor = vec4(mix(outside, inside, inner));
}
