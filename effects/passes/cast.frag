#version 440
// A cast shadow on one receiver: the background or a lower layer. Red is the amount, over the receivers below.
#extension GL_GOOGLE_include_directive : require
#include "depth.glsl"
layout(location = 0) in vec2 position;
layout(location = 0) out vec4 fragColor;
layout(std140, binding = 0) uniform Uniforms {
    mat4 qt_Matrix;
    float qt_Opacity;
    vec4 area;
    vec4 depthMap;
    vec4 contentMap;
    vec4 plane; // a lower layer's, in texels and depth, for what has written no depth
    mat4 toLight; // from texels and clip-space depth, to x, y and the distance along the light's axis
    vec4 castersMap; // from x and y, over that distance with perspective, to the texels of `casters`
    vec4 cone; // a spot light's direction, and the cosine of its edge
    vec2 castersSize;
    vec2 range; // the distance at which the casters start, and how deep they are
    float coneInner;
    float perspective;
    float sigmaPerGap;
    float earliest; // the least distance from which a gap can start
    float isLayer;
};
layout(binding = 1) uniform sampler2D depth;
layout(binding = 2) uniform sampler2D content;
layout(binding = 3) uniform sampler2D casters;

// The casters averaged over squares of this many texels, with nothing outside the texture.
vec3 averaged(vec2 texel, float square)
{
    vec2 cell = min(vec2(square), castersSize);
    vec2 inside = clamp((min(texel, castersSize - texel) + square - 0.5 * cell) / square, 0.0, 1.0) * cell / square;
    return textureLod(casters, texel / castersSize, log2(square)).rgb * inside.x * inside.y;
}

void main()
{
    vec4 receiver = texelAt(depth, position * depthMap.xy + depthMap.zw);
    float z = unpackDepth(receiver);
    bool solid = z < 1.0;
    float catches = solid ? step(0.99, receiver.a) : isLayer;
    z = solid ? z : dot(plane.xyw, vec3(position, 1.0));
    vec4 point = toLight * vec4(position, 2.0 * z - 1.0, 1.0);
    point /= point.w;

    float distance_ = max(point.z, 1e-3);
    float divisor = mix(1.0, distance_, perspective);
    vec2 texel = point.xy / divisor * castersMap.xy + castersMap.zw;
    float slant = mix(1.0, length(point.xyz) / distance_, perspective);
    float texelsPerUnit = castersMap.x / divisor * slant;

    // The gap sets the penumbra, and the penumbra which casters set the gap. So two wide samples narrow it down, and
    // four more draw the penumbra. Most pixels are wholly lit or shaded, and leave the loop early.
    float start = earliest;
    float sigma = sigmaPerGap * texelsPerUnit * max(point.z - start, 0.0);
    vec3 sum = vec3(0.0);
    float turn = 0.0;
    do {
        // A mip level alone has a variance of a little over a quarter of its square. The taps make up the rest.
        bool searches = turn < 2.0;
        float square = searches ? max(sigma * (4.0 - turn), 2.0) : max(sigma * 1.37, 1.0);
        float spacing = searches ? 0.0 : sqrt(max(sigma * sigma - 0.28 * square * square, 0.0));
        vec2 tap = vec2(mod(turn, 2.0) * 2.0 - 1.0, turn < 4.0 ? -1.0 : 1.0);
        vec3 found = averaged(texel + tap * spacing, square);
        if (searches) {
            start = (found.r * range.x + found.g * range.y + 1e-4 * start) / (found.r + 1e-4);
            sigma = sigmaPerGap * texelsPerUnit * max(point.z - start, 0.0);
        }
        bool settled = searches && (found.r * catches <= 0.0 || (turn == 1.0 && found.r >= 0.998));
        sum += found * (settled ? 1.0 : searches ? 0.0 : 0.25);
        turn += settled ? 6.0 : 1.0;
    } while (turn < 6.0);

    float behind = (point.z - range.x - range.y * sum.b / max(sum.r, 1e-4)) * texelsPerUnit;
    float amount = sum.r * smoothstep(-4.0, -2.0, behind / max(sigma, 1.0)) * catches;
    amount *= mix(1.0, step(0.0, point.z), perspective);
    amount *= smoothstep(cone.w, coneInner, dot(normalize(point.xyz), cone.xyz));
    float alpha = mix(1.0, texture(content, position * contentMap.xy + contentMap.zw).a, isLayer);
    fragColor = vec4(clamp(amount, 0.0, 1.0), 0.0, 0.0, 1.0) * alpha;
}
