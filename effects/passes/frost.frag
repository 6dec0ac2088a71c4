#version 440
// Saturates and tints the blurred backdrop of a BackdropBlur.
#extension GL_GOOGLE_include_directive : require
#include "filter.glsl"
#include "frost.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    vec4 tint; // premultiplied
    float saturation; // 0 is grey, and 1 changes nothing
};

void main()
{
    fragColor = frosted(textureLod(source, position * sourceMap.xy + sourceMap.zw, 0.0), saturation, tint);
}
