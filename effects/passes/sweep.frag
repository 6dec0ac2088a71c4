#version 440
// One pass of a prefix maximum along rows, which makes a sweep up to eight times as long. Alpha is that of the darkest
// caster upstream, and red and green hold the distance to that caster, in steps.
#extension GL_GOOGLE_include_directive : require
#include "filter.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    float covered; // the steps that the source has swept
    float extra; // the steps to add
    float fadePerStep; // the fraction of the alpha that each step loses
};

void main()
{
    float darkest = 0.0;
    vec2 best = vec2(0.0);
    for (float next = 0.0; next < extra + covered; next += covered) {
        float back = min(next, extra);
        vec4 texel = textureLod(source, (position - vec2(back, 0.0)) * sourceMap.xy + sourceMap.zw, 0.0);
        float steps = back + floor(texel.r * 255.0 + 0.5) * 256.0 + floor(texel.g * 255.0 + 0.5);
        float shade = texel.a * (1.0 - fadePerStep * (steps + 1.0)) + 1e-4 * sign(texel.a);
        if (shade > darkest) {
            darkest = shade;
            best = vec2(steps, texel.a);
        }
    }
    fragColor = vec4(floor(best.x / 256.0) / 255.0, mod(best.x, 256.0) / 255.0, 0.0, best.y);
}
