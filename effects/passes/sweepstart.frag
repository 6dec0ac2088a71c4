#version 440
// The first step of a long shadow: the alpha one step back, in a sheared space whose x axis is the sweep.
#extension GL_GOOGLE_include_directive : require
#include "filter.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    vec4 shear; // the sheared space's x axis (xy) and y axis (zw), in the view's texels
};

float behind(float steps)
{
    vec2 point = (position.x - steps) * shear.xy + position.y * shear.zw;
    return texture(source, point * sourceMap.xy + sourceMap.zw).a;
}

// The largest alpha near this x, in the row that is `offset` away.
float beside(float offset)
{
    float most = 0.0;
    for (float steps = -1.0; steps <= 5.0; steps += 1.0) {
        vec2 point = (position.x - steps) * shear.xy + (position.y + offset) * shear.zw;
        most = max(most, textureLod(source, point * sourceMap.xy + sourceMap.zw, 0.0).a);
    }
    return most;
}

void main()
{
    // A thin line falls on up to three samples and fills none of them, so their sum is the line's coverage.
    float alpha = behind(1.0);
    float line = alpha + behind(2.0) + behind(3.0) - 3.0 * max(behind(0.0), behind(4.0));
    float row = 1.0 / length(shear.zw);
    // A line continues in the rows on both sides, unlike the tip of a corner.
    line *= step(0.2, min(beside(-row), beside(row)));
    // A step may be longer than a texel, and multisampling can miss a third of a line.
    fragColor = vec4(0.0, 0.0, 0.0, max(alpha, smoothstep(0.3, 0.6, line * length(shear.xy))));
}
