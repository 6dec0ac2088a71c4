#version 440
// Composites the source's alpha over a shadow's (source-over), for a chain of CSS drop-shadow() filters.
#extension GL_GOOGLE_include_directive : require
#include "filter.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    vec4 shadowMap;
    float strength; // the alpha of the shadow's colour
};
layout(binding = 2) uniform sampler2D shadow;

void main()
{
    float under = strength * texture(shadow, position * shadowMap.xy + shadowMap.zw).a;
    fragColor = vec4(mix(under, 1.0, texture(source, position * sourceMap.xy + sourceMap.zw).a));
}
