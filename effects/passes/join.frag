#version 440
// Composites the source's alpha over a shadow's (source-over), for a chain of CSS drop-shadow() filters.
layout(location = 0) in vec2 position;
layout(location = 0) out vec4 fragColor;
layout(std140, binding = 0) uniform Uniforms {
    mat4 qt_Matrix;
    float qt_Opacity;
    vec4 area;
    vec4 sourceMap;
    vec4 shadowMap;
    float strength; // the alpha of the shadow's colour
};
layout(binding = 1) uniform sampler2D source;
layout(binding = 2) uniform sampler2D shadow;

void main()
{
    float under = strength * texture(shadow, position * shadowMap.xy + shadowMap.zw).a;
    fragColor = vec4(mix(under, 1.0, texture(source, position * sourceMap.xy + sourceMap.zw).a));
}
