#version 440
// Turns a light's view of a layer into values that can be averaged: alpha, and two depths times alpha. Green is
// where the gap starts and blue where the shadow does. Both run from 0 to 1 across the layer's bounds.
#extension GL_GOOGLE_include_directive : require
#include "depth.glsl"
layout(location = 0) in vec2 position;
layout(location = 0) out vec4 fragColor;
layout(std140, binding = 0) uniform Uniforms {
    mat4 qt_Matrix;
    float qt_Opacity;
    vec4 area;
    vec4 sourceMap;
    vec4 plane; // the layer's, in texels and depth, for what has written no depth
    float planeCuts; // 1 if that plane runs through the content
    float nearness; // the near plane's distance over the far one's, or 1 without perspective
};
layout(binding = 1) uniform sampler2D source;

float linear(float depth)
{
    return clamp(depth * nearness / max(1.0 - depth * (1.0 - nearness), 1e-4), -16.0, 16.0);
}

void main()
{
    vec2 uv = position * sourceMap.xy + sourceMap.zw;
    float depth = edgeDepth(source, uv, sourceMap.xy);
    float flat_ = linear(dot(plane.xyw, vec3(position, 1.0)));
    vec2 depths = depth < 1.0 ? vec2(linear(depth)) : vec2(flat_, clamp(flat_, 0.0, 1.0) * planeCuts);
    fragColor = vec4(1.0, depths, 1.0) * texelAt(source, uv).a;
}
