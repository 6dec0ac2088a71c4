#version 440
// Averages the probe of masktrace.glsl into larger texels.
#extension GL_GOOGLE_include_directive : require
#include "filter.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    float reach; // how far the four bilinear taps lie from the middle, in the view's texels
};

void main()
{
    vec4 uvs = (position.xyxy + vec4(-reach, -reach, reach, reach)) * sourceMap.xyxy + sourceMap.zwzw;
    fragColor = 0.25 * (texture(source, uvs.xy) + texture(source, uvs.zy) + texture(source, uvs.xw) + texture(source, uvs.zw));
}
