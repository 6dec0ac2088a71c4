#version 440
// Copies an opaque tile into the atlas of a hard shadow: see effects/shadowmap/shadowmap.glsl.
#extension GL_GOOGLE_include_directive : require
#include "../lib/depth.glsl"
#include "filter.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
};

void main()
{
    fragColor = s3dTexelAt(source, position * sourceMap.xy + sourceMap.zw);
}
