#version 440
// Composites a layer or a shadow. It is baked four times: VARIANT is 1 with a coverage, plus 2 with an occluder.
#extension GL_GOOGLE_include_directive : require
#include "filter.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    vec4 coverageMap;
    vec4 occluderMap;
    vec4 tint; // painted in proportion to the source's `channel`
    vec4 channel; // 1 in the channel of the source that holds the amount
    float image; // 1 paints the source's own colours
    float restore; // 1 repaints the occluder over the pixels that it hides
};
#if VARIANT & 1
layout(binding = 2) uniform sampler2D coverage; // its alpha clips the paint
#endif
#if VARIANT & 2
layout(binding = 3) uniform sampler2D occluder; // the part of the background that is in front of the layer
#endif

void main()
{
    vec4 texel = texture(source, position * sourceMap.xy + sourceMap.zw);
    vec4 color = texel * image + tint * dot(texel, channel);
#if VARIANT & 1
    color *= texture(coverage, position * coverageMap.xy + coverageMap.zw).a;
#endif
#if VARIANT & 2
    // Masking alone would show the scene behind the layer at the occluder's antialiased edge.
    vec4 front = texture(occluder, position * occluderMap.xy + occluderMap.zw);
    color = color * (1.0 - front.a) + front * (color.a * restore);
#endif
    fragColor = color * qt_Opacity;
}
