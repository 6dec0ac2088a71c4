#version 440
// Draws part of an item's texture. It has Qt's own vertex shader, so that the item's bounds are known.
layout(location = 0) in vec2 qt_TexCoord0;
layout(location = 0) out vec4 fragColor;
layout(std140, binding = 0) uniform Uniforms {
    mat4 qt_Matrix;
    float qt_Opacity;
    float gain; // multiplies the opacity
    vec4 sourceMap; // qt_TexCoord0 times xy, plus zw, is a coordinate in `source`
};
layout(binding = 1) uniform sampler2D source;

void main()
{
    fragColor = texture(source, qt_TexCoord0 * sourceMap.xy + sourceMap.zw) * (qt_Opacity * gain);
}
