#version 440
// Draws part of an item's texture.
#extension GL_GOOGLE_include_directive : require
#include "filter.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    float gain; // multiplies the opacity
};

void main()
{
    fragColor = texture(source, position * sourceMap.xy + sourceMap.zw) * (qt_Opacity * gain);
}
