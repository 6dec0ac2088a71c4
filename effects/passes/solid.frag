#version 440
// Rescales the content's alpha to the alpha with which it casts shadows.
layout(location = 0) in vec2 position;
layout(location = 0) out vec4 fragColor;
layout(std140, binding = 0) uniform Uniforms {
    mat4 qt_Matrix;
    float qt_Opacity;
    vec4 area;
    vec4 sourceMap;
    float solidAlpha; // the least alpha that casts a full shadow
};
layout(binding = 1) uniform sampler2D source;

void main()
{
    fragColor = vec4(min(texture(source, position * sourceMap.xy + sourceMap.zw).a / solidAlpha, 1.0));
}
