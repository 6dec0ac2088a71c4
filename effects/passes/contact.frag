#version 440
// Adds up a contact shadow's four bands, each blurred by itself, and lays them on their plane.
layout(location = 0) in vec2 position;
layout(location = 0) out vec4 fragColor;
layout(std140, binding = 0) uniform Uniforms {
    mat4 qt_Matrix;
    float qt_Opacity;
    vec4 area;
    mat4 toPlane; // from the stage's texels to the bands'
    vec4 map0;
    vec4 map1;
    vec4 map2;
    vec4 map3;
};
layout(binding = 1) uniform sampler2D band0;
layout(binding = 2) uniform sampler2D band1;
layout(binding = 3) uniform sampler2D band2;
layout(binding = 4) uniform sampler2D band3;

void main()
{
    vec4 point = toPlane * vec4(position, 0.0, 1.0);
    vec2 texel = point.xy / max(point.w, 1e-12);
    float amount = textureLod(band0, texel * map0.xy + map0.zw, 0.0).r
        + textureLod(band1, texel * map1.xy + map1.zw, 0.0).g + textureLod(band2, texel * map2.xy + map2.zw, 0.0).b
        + textureLod(band3, texel * map3.xy + map3.zw, 0.0).a;
    fragColor = vec4(point.w > 0.0 ? min(amount, 1.0) : 0.0);
}
