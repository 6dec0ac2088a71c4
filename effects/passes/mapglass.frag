#version 440
// Copies a translucent tile into the atlas, in the format of maptile.frag or maplayers.frag. In the latter it has no
// second layer, and its blue is minus the opacity.
#extension GL_GOOGLE_include_directive : require
#include "../lib/depth.glsl"
#include "filter.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    vec2 nearness; // the map's nearness at the tile's near and far planes
    float soft;
};

void main()
{
    vec4 texel = s3dTexelAt(source, position * sourceMap.xy + sourceMap.zw);
    float near = texel.a > 0.0 ? clamp(mix(nearness.x, nearness.y, s3dUnpackCasters(texel).x), 0.0, 1.0) : 0.0;
    fragColor = soft > 0.0 ? vec4(floor(2048.0 * near), fract(2048.0 * near), -texel.a, 0.0)
                           : vec4(s3dPackDepth(1.0 - near), 1.0 - texel.a);
}
