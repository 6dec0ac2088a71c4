#version 440
// Saturates and tints the blurred backdrop of a BackdropBlur.
#extension GL_GOOGLE_include_directive : require
#include "filter.glsl"
#include "frost.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    vec4 base; // the window's colour, which lies under the source; premultiplied
    vec4 tint; // premultiplied
    float saturation; // 0 is grey, and 1 changes nothing
};

void main()
{
    vec4 behind = textureLod(source, position * sourceMap.xy + sourceMap.zw, 0.0);
    fragColor = frosted(behind + base * (1.0 - behind.a), saturation, tint);
}
