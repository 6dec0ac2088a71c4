#version 440
// The last step of every layer and shadow. It is baked four times: VARIANT is 1 with a coverage, plus 2 with an
// occluder.
layout(location = 0) in vec2 position;
layout(location = 0) out vec4 fragColor;
layout(std140, binding = 0) uniform Uniforms {
    mat4 qt_Matrix;
    float qt_Opacity;
    vec4 area;
    vec4 sourceMap;
    vec4 coverageMap;
    vec4 occluderMap;
    vec4 tint; // painted in proportion to the source's `channel`
    vec4 channel;
    float image; // 1 paints the source's own colours
    float restore; // 1 paints the occluder again over what it hides
};
layout(binding = 1) uniform sampler2D source;
#if VARIANT & 1
layout(binding = 2) uniform sampler2D coverage; // the only place to paint
#endif
#if VARIANT & 2
layout(binding = 3) uniform sampler2D occluder; // the background that is in front
#endif

void main()
{
    vec4 texel = texture(source, position * sourceMap.xy + sourceMap.zw);
    vec4 color = texel * image + tint * dot(texel, channel);
#if VARIANT & 1
    color *= texture(coverage, position * coverageMap.xy + coverageMap.zw).a;
#endif
#if VARIANT & 2
    // Masking alone would let what is behind the layer through at the occluder's antialiased edge.
    vec4 front = texture(occluder, position * occluderMap.xy + occluderMap.zw);
    color = color * (1.0 - front.a) + front * (color.a * restore);
#endif
    fragColor = color * qt_Opacity;
}
