#version 440
// Averages the texels of masktrace.glsl that lie on one surface, along one axis: the narrow penumbras over the 2 texels
// that share their rays, and the wide ones over at least 4. The first pass writes the first two shares of the light, the
// share of the second that the wide penumbras leave, and the depth's key. The second pass writes the mask: see
// s3dPackMask().
#extension GL_GOOGLE_include_directive : require
#include "../shadowmap/place.glsl"
#include "filter.glsl"
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    vec3 eye;
    vec3 cameraRow; // the first row of the camera's matrix, from the scene to clip space
    vec2 axis;
};
layout(binding = 2) uniform sampler2D probe;

vec4 tapAt(ivec2 texel, float steps)
{
    ivec2 wanted = texel + ivec2(steps * axis);
    ivec2 inside = clamp(wanted, ivec2(0), textureSize(source, 0) - 1);
    vec4 tap = texelFetch(source, inside, 0);
    tap.z *= axis.x > 0.0 ? 1.0 : tap.y;
    return inside == wanted ? tap : vec4(0.0);
}

void main()
{
    vec2 size = vec2(textureSize(source, 0));
    ivec2 texel = ivec2((position * sourceMap.xy + sourceMap.zw) * size);
    vec4 middle = tapAt(texel, 0.0);
    float tolerance = abs(middle.w) * 2.0 * s3dKeyTolerance(size.y);

    // The wide kernel is a box of 4 texels, so that it weighs every ray the same. A second box smooths what is left of
    // single rays, and is as long as the narrowest of the wide penumbras nearby allows.
    vec4 around = textureLod(probe, position / area.zw, 0.0);
    float box = clamp(4.5 * pow(max(around.z, 1e-4), -0.25) - 1.5, 1.0, 16.0);
    float radius = middle.w != 0.0 && around.z > 0.0 && around.y > 0.0 ? 2.0 + 0.5 * box : 1.5;

    vec2 narrow = middle.xy;
    vec2 wide = middle.yz;
    float total = 1.0;
    // The last keys on the surface, before and after the middle, and the surface's slope on each side.
    vec2 keys = middle.ww;
    vec2 slopes = vec2(0.0);
    float steps = 1.0;
    do {
        vec4 before = tapAt(texel, -steps);
        vec4 after = tapAt(texel, steps);
        vec2 found = vec2(before.w, after.w);
        vec2 changes = found - keys;
        // At a silhouette, the gentler of the two first changes is the surface's slope.
        float gentler = abs(changes.x) < abs(changes.y) ? -changes.x : changes.y;
        slopes = steps == 1.0 && abs(gentler) < 0.1 * abs(middle.w) ? vec2(-gentler, gentler) : slopes;
        vec2 same = vec2(lessThan(abs(changes - slopes), vec2(tolerance)));
        keys = mix(keys + slopes, found, same);
        // Two texels that have the same rays stand in for each other.
        vec2 halves = same / max(same.x + same.y, 1.0);
        vec2 weights = steps == 1.0 ? halves : vec2(0.0);
        narrow += before.xy * weights.x + after.xy * weights.y;
        total += weights.x + weights.y;
        weights = (mod(steps, 2.0) == 0.0 ? 2.0 * halves : same) * min((radius - steps) / min(box, 4.0), 1.0);
        wide += before.yz * weights.x + after.yz * weights.y;
    } while (++steps < radius);
    float passing = min(wide.y / max(wide.x, 1e-6), 1.0);
    float left = passing * min(narrow.y / max(narrow.x, 1e-6), 1.0);
    bool isHard = around.x > 0.25 || narrow.x < 0.999 * total;
    fragColor = axis.x > 0.0 ? vec4(narrow / total, passing, middle.w)
                             : s3dPackMask(left, middle.w, isHard, s3dCameraSignature(eye, cameraRow));
}
