#version 440
// The source's alpha, clipped to a rectangle.
#extension GL_GOOGLE_include_directive : require
#include "filter.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    vec4 bounds; // x, y, width and height, in texels
    float strength; // multiplies the alpha
};

void main()
{
    vec2 inside = step(bounds.xy, position) * (1.0 - step(bounds.xy + bounds.zw, position));
    fragColor = vec4(texture(source, position * sourceMap.xy + sourceMap.zw).a * inside.x * inside.y * strength);
}
