#version 440
// Sorts the underside of a layer into four bands of height, one a channel, each fainter than the one below.
#extension GL_GOOGLE_include_directive : require
#include "depth.glsl"
layout(location = 0) in vec2 position;
layout(location = 0) out vec4 fragColor;
layout(std140, binding = 0) uniform Uniforms {
    mat4 qt_Matrix;
    float qt_Opacity;
    vec4 area;
    vec4 sourceMap;
    vec4 plane; // the layer's, in texels and depth, for what has written no depth
    vec4 bands; // their heights, as parts of the range
    vec2 heights; // at depth 0 and 1, likewise
    vec2 limits; // the depths that the layer spans
};
layout(binding = 1) uniform sampler2D source;

void main()
{
    vec2 uv = position * sourceMap.xy + sourceMap.zw;
    float depth = edgeDepth(source, uv, sourceMap.xy);
    depth = depth < 1.0 ? depth : clamp(dot(plane.xyw, vec3(position, 1.0)), limits.x, limits.y);
    float height = clamp(mix(heights.x, heights.y, depth), 0.0, 1.0);

    vec3 past = clamp((height - bands.xyz) / (bands.yzw - bands.xyz), 0.0, 1.0);
    fragColor = (vec4(1.0, past) - vec4(past, 0.0)) * (1.0 - height) * texelAt(source, uv).a;
}
