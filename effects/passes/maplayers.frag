#version 440
// Copies a tile into the atlas of a soft shadow, whose texels are half floats. Red and green are the whole part and the
// fraction of 2048 times the first caster's nearness. Blue and alpha are the same for the caster in the second layer.
// A translucent tile has no second layer, and its blue is minus the opacity.
#extension GL_GOOGLE_include_directive : require
#include "../lib/depth.glsl"
#include "filter.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    vec2 nearness; // the map's nearness at a translucent tile's near and far planes
    float translucent;
};
layout(binding = 2) uniform sampler2D second;

void main()
{
    vec2 uv = position * sourceMap.xy + sourceMap.zw;
    vec4 texel = s3dTexelAt(source, uv);
    float glass = texel.a > 0.0 ? clamp(mix(nearness.x, nearness.y, s3dUnpackCasters(texel).x), 0.0, 1.0) : 0.0;
    vec2 layers = 2048.0 * vec2(translucent > 0.0 ? glass : s3dUnpackNearness(texel), s3dUnpackNearness(s3dTexelAt(second, uv)));
    fragColor = vec4(floor(layers), fract(layers)).xzyw;
    fragColor.zw = translucent > 0.0 ? vec2(-texel.a, 0.0) : fragColor.zw;
}
