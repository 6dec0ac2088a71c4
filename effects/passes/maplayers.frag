#version 440
// Copies an opaque tile into the atlas of a soft shadow, whose texels are half floats. Red and green are the whole part
// and the fraction of 2048 times the first caster's nearness. Blue and alpha are the same for the second layer.
#extension GL_GOOGLE_include_directive : require
#include "../lib/depth.glsl"
#include "filter.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
};
layout(binding = 2) uniform sampler2D second;

void main()
{
    // The two layers have the same size.
    ivec2 texel = ivec2((position * sourceMap.xy + sourceMap.zw) * vec2(textureSize(source, 0)));
    vec2 layers = 2048.0 * vec2(s3dUnpackNearness(texelFetch(source, texel, 0)), s3dUnpackNearness(texelFetch(second, texel, 0)));
    fragColor = vec4(floor(layers), fract(layers)).xzyw;
}
