#version 440
// The coverage of a rounded rectangle.
#extension GL_GOOGLE_include_directive : require
#include "filter.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    mat4 toBox; // from texels to the rectangle's own px
    vec4 radii; // top left, top right, bottom left and bottom right
    vec2 box; // the rectangle's size
};

// The signed distance from one corner's arc, for a point that is measured inwards from that corner.
float fromArc(vec2 point, float radius)
{
    vec2 beyond = radius - point;
    return min(beyond.x, beyond.y) > 0.0 ? length(beyond) - radius : -1e6;
}

void main()
{
    vec4 point = toBox * vec4(position, 0.0, 1.0);
    vec2 near = point.xy / point.w;
    vec2 far = box - near;
    vec2 texel = max(sqrt(dFdx(near) * dFdx(near) + dFdy(near) * dFdy(near)), 1e-6);
    vec2 sides = clamp(min(near, far) / texel + 0.5, 0.0, 1.0);
    float arcs = max(max(fromArc(near, radii.x), fromArc(vec2(far.x, near.y), radii.y)),
                     max(fromArc(vec2(near.x, far.y), radii.z), fromArc(far, radii.w)));
    fragColor = vec4(min(sides.x * sides.y, clamp(0.5 - arcs / sqrt(texel.x * texel.y), 0.0, 1.0)));
}
