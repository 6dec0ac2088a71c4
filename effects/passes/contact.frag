#version 440
// Adds up a contact shadow's four blurred height bands. In a layer, it also projects the sum onto the ground plane.
#extension GL_GOOGLE_include_directive : require
#ifdef CELLS
#include "filter.glsl"
#define BAND(map, bounds) textureLod(source, clamp(position * map.xy + map.zw, bounds.xy, bounds.zw), 0.0)
#else
layout(location = 0) in vec2 position;
layout(location = 0) out vec4 fragColor;
layout(std140, binding = 0) uniform Uniforms {
    mat4 qt_Matrix;
    float qt_Opacity;
    vec4 area;
    mat4 toPlane; // from the view's texels to the bands'
    vec4 map0;
    vec4 map1;
    vec4 map2;
    vec4 map3;
};
layout(binding = 1) uniform sampler2D band0;
layout(binding = 2) uniform sampler2D band1;
layout(binding = 3) uniform sampler2D band2;
layout(binding = 4) uniform sampler2D band3;
#endif

void main()
{
#ifdef CELLS
    const vec4 point = vec4(1.0);
    vec4 first = BAND(sourceMap, sourceBounds);
    vec4 second = BAND(value0, value1);
    vec4 third = BAND(value2, value3);
    vec4 fourth = BAND(value4, value5);
#else
    vec4 point = toPlane * vec4(position, 0.0, 1.0);
    vec2 texel = point.xy / max(point.w, 1e-12);
    vec4 first = textureLod(band0, texel * map0.xy + map0.zw, 0.0);
    vec4 second = textureLod(band1, texel * map1.xy + map1.zw, 0.0);
    vec4 third = textureLod(band2, texel * map2.xy + map2.zw, 0.0);
    vec4 fourth = textureLod(band3, texel * map3.xy + map3.zw, 0.0);
#endif
    float core = first.r + second.g + third.b + fourth.a;

    // A low caster also hides some sky from the ground around it (ambient occlusion), so a darker wide blur adds in.
    vec3 wider = vec3(second.r + second.g + third.b + fourth.a, third.r + third.g + third.b + fourth.a, dot(fourth, vec4(1.0)));
    float amount = core + dot(max(wider - core, 0.0), vec3(0.2, 0.35, 0.45));
    fragColor = vec4(point.w > 0.0 ? min(amount, 1.0) : 0.0);
}
