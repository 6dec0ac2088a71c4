#version 440
// Copies a tile into the atlas of a hard shadow: see effects/shadowmap/shadowmap.glsl.
#extension GL_GOOGLE_include_directive : require
#include "../lib/depth.glsl"
#include "filter.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    vec2 nearness; // the map's nearness at a translucent tile's near and far planes
    float translucent;
};

void main()
{
    vec4 texel = s3dTexelAt(source, position * sourceMap.xy + sourceMap.zw);
    float near = texel.a > 0.0 ? clamp(mix(nearness.x, nearness.y, s3dUnpackCasters(texel).x), 0.0, 1.0) : 0.0;
    fragColor = translucent > 0.0 ? vec4(s3dPackDepth(1.0 - near), 1.0 - texel.a) : texel;
}
