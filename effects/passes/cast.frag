#version 440
// Percentage-closer soft shadows (PCSS), with the blocker search and the filter both on a prefiltered pyramid.
// Draws one receiver, the background or a lower layer. Red is the amount, which is blended over the receivers below.
#extension GL_GOOGLE_include_directive : require
#include "../lib/depth.glsl"
#include "pyramid.glsl"
layout(location = 0) in vec2 position;
layout(location = 0) out vec4 fragColor;
layout(std140, binding = 0) uniform Uniforms {
    mat4 qt_Matrix;
    float qt_Opacity;
    vec4 area;
    vec4 depthMap;
    vec4 contentMap;
    vec4 plane; // a lower layer's plane, in texels and depth, for content that wrote no depth
    mat4 toLight; // from texels and clip-space depth, to x, y and the distance along the light's axis
    vec4 castersMap; // from the light's x and y, after any perspective divide, to the texels of `casters`
    vec4 cone; // a spot light's direction, and the cosine of its edge
    vec2 castersSize; // of the pyramid's level 0, in texels
    vec2 pyramidScale; // from the pyramid's texels to texture coordinates
    vec2 range; // the distance at which the casters start, and how deep they are
    float coneInner; // the cosine of the angle at which a spot light starts to fade
    float perspective; // 1 if the light's projection has perspective, else 0
    float sigmaPerGap; // the penumbra's σ per unit of distance from blocker to receiver
    float layerFade; // the opacity of the receiver's layer, or 0 for the background
    float catchesOnPlane; // 1 if content that wrote no depth catches the shadow
};
layout(binding = 1) uniform sampler2D depth;
layout(binding = 2) uniform sampler2D content;
layout(binding = 3) uniform sampler2D casters;

// One of the four bilinear taps of a cubic B-spline filter, if `corner` is 1 or -1 in x and y; a plain bilinear sample
// if `corner` is 0. Level 0 must be able to stay sharp, so its taps are only moved apart by `spread`.
vec4 levelAt(vec2 texel, float level, vec2 corner, float spread)
{
    float scale = exp2(-level);
    vec2 place = texel * scale;
    vec2 outer = 0.5 + corner * (fract(place - 0.5) - 0.5); // how near the corner's two texels are
    vec2 farther = outer * outer * outer;
    vec2 weight = 1.0 + outer * (3.0 + outer * (3.0 - 2.0 * outer));
    bool cubic = corner.x != 0.0 && level > 0.0;
    place += corner * (cubic ? 1.0 - outer + farther / weight : vec2(spread));
    place = clamp(place, vec2(-2.5), ceil(castersSize * scale) + 2.5);
    float share = cubic ? weight.x * weight.y / 36.0 : corner.x != 0.0 ? 0.25 : 1.0;
    return share * textureLod(casters, (levelOrigin(level, castersSize) + place) * pyramidScale, 0.0);
}

// The casters blurred by about `sigma` texels. A level's own blur and the B-spline make a σ of 0.94 of its texels.
vec4 averaged(vec2 texel, float sigma, vec2 corner)
{
    float level = clamp(log2(max(sigma * 1.06, 1.0)), 0.0, topLevel - 0.001);
    float spread = sqrt(clamp(sigma * sigma - 0.2, 0.0, 0.5));
    return mix(levelAt(texel, floor(level), corner, spread), levelAt(texel, floor(level) + 1.0, corner, 0.0), fract(level));
}

void main()
{
    vec4 receiver = s3dTexelAt(depth, position * depthMap.xy + depthMap.zw);
    float z = s3dUnpackDepth(receiver);
    bool solid = z < 1.0;
    float catches = solid ? step(0.99, receiver.a) : catchesOnPlane;
    z = solid ? z : dot(plane.xyw, vec3(position, 1.0));
    vec4 point = toLight * vec4(position, 2.0 * z - 1.0, 1.0);
    point /= point.w;

    float distance_ = max(point.z, 1e-3 * range.y);
    float divisor = mix(1.0, distance_, perspective);
    vec2 texel = point.xy / divisor * castersMap.xy + castersMap.zw;
    float slant = mix(1.0, length(point.xyz) / distance_, perspective);
    float texelsPerUnit = castersMap.x / divisor * slant;

    // The blocker distance sets the penumbra's width, and that width decides which casters are blockers. Taps 0 and 1
    // are therefore an iterated blocker search, and taps 2 to 5 filter. Wholly lit or shaded pixels leave early.
    // Casters that are much nearer to the receiver than the rest are left out, and get a second run of the loop.
    float depthHere = (point.z - range.x) / range.y; // 0 to 1 over the casters' depth range
    float sigmaPerDepth = sigmaPerGap * texelsPerUnit * range.y;
    float amount = 0.0;
    float start = 0.0;
    vec4 sum = vec4(0.0);
    float tap = 0.0;
    float apart = 0.0;
    bool second = false;
    do {
        float sigma = sigmaPerDepth * max(depthHere - start, 0.0);
        bool searches = tap < 2.0;
        vec2 corner = searches ? vec2(0.0) : vec2(mod(tap, 2.0) * 2.0 - 1.0, tap < 4.0 ? -1.0 : 1.0);
        vec4 found = averaged(texel, searches ? max(sigma * 1.6, 1.9) : sigma, corner);
        found = second ? vec4(found.ba, 0.0, 0.0) : found;
        if (searches) {
            vec2 others = found.rg - 0.9 * found.ba;
            float farStart = max((others.y + 1e-4 * start) / (others.x + 1e-4), 0.0);
            float nearShare = (depthHere - found.a / max(found.b, 1e-6)) / max(depthHere - farStart, 1e-6);
            if (tap == 0.0 && !second && found.b > 0.0)
                apart = smoothstep(-0.6, -0.2, nearShare) * (1.0 - smoothstep(0.2, 0.7, nearShare));
            start = mix((found.g + 1e-4 * start) / (found.r + 1e-4), farStart, apart);
        }
        bool settled = searches && (found.r * catches < 0.004 || (tap == 1.0 && found.r >= 0.998));
        sum += searches && !settled ? vec4(0.0) : found;
        tap += settled ? 6.0 : 1.0;
        if (tap >= 6.0) {
            float behind = (depthHere - sum.g / max(sum.r, 1e-4)) * range.y * texelsPerUnit;
            // Behind a caster near the receiver, the far casters are assumed to cover as much as around it.
            float hidden = 0.9 * apart * sum.b;
            float share = (sum.r - hidden) / (1.0 - hidden) * smoothstep(-4.0, -2.0, behind / max(sigma, 1.0));
            amount += (1.0 - amount) * share * (second ? apart : 1.0);
            tap = apart > 0.0 && !second && amount < 0.998 ? 0.0 : tap;
            second = true;
            start = 0.0;
            sum = vec4(0.0);
        }
    } while (tap < 6.0);

    // A mix of two levels has longer tails than a Gaussian.
    amount = (amount - 0.004) / 0.992 * catches;
    amount *= mix(1.0, step(0.0, point.z), perspective);
    amount *= smoothstep(cone.w, coneInner, dot(point.xyz, cone.xyz) / max(length(point.xyz), 1e-30));
    float alpha = layerFade > 0.0 ? layerFade * texture(content, position * contentMap.xy + contentMap.zw).a : 1.0;
    fragColor = vec4(clamp(amount, 0.0, 1.0), 0.0, 0.0, 1.0) * alpha;
}
