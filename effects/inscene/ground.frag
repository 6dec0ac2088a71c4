// A contact shadow in the scene.
#include "../materials/surface.glsl"
#include "output.glsl"

VARYING vec2 s3dTexel;
VARYING vec3 s3dWorld;

#ifndef S3D_IN_CROWD
const vec4 s3dAmountBounds = vec4(0.0, 0.0, 1.0, 1.0);
#endif

#if S3D_ON_GROUNDS
// Returns the point of the grounds' view that a texel shows, and in w its depth.
vec4 s3dGroundAt(vec2 texel)
{
    float depth = s3dUnpackDepth(s3dTexelAt(s3dOthers, texel * s3dOthersMap.xy + s3dOthersMap.zw));
    vec4 seen = s3dFromTexels * vec4(texel, 2.0 * depth - 1.0, 1.0);
    return vec4((s3dPose * vec4(seen.xyz / seen.w, 1.0)).xyz, depth);
}

// Returns the smaller one-sided difference, which stays on the same surface.
vec4 s3dGroundSlope(vec4 before, vec4 here, vec4 after)
{
    return abs(after.w - here.w) < abs(here.w - before.w) ? after - here : here - before;
}

// Moves a fragment from the plane to an upward face near the plane, if the camera sees one there.
void s3dFallOnGround(vec3 up, inout vec3 world, inout float depth, inout float strength)
{
    vec4 seen = s3dToTexels * vec4(world, 1.0);
    vec2 texel = floor(seen.xy / seen.w) + 0.5;
    vec4 here = s3dGroundAt(texel);
    vec4 around[4] = vec4[4](s3dGroundAt(texel - vec2(1.0, 0.0)), s3dGroundAt(texel + vec2(1.0, 0.0)),
                             s3dGroundAt(texel - vec2(0.0, 1.0)), s3dGroundAt(texel + vec2(0.0, 1.0)));
    vec4 across = s3dGroundSlope(around[0], here, around[1]);
    vec4 down = s3dGroundSlope(around[2], here, around[3]);
    float flatness = dot(normalize(cross(down.xyz, across.xyz)), up);
    if (!s3dIsOwnView() || s3dGroundSlab <= 0.0)
        return;
    if (here.w < 1.0 && abs(dot(here.xyz - s3dGround, up)) <= s3dGroundSlab) {
        if (!(flatness > 0.5))
            return;
        // The shadow fades out on a slope before the slope leaves the slab. A level face keeps all of it.
        float fading = clamp(5.0 * sqrt(max(1.0 - flatness * flatness, 0.0)) - 0.1, 1e-3, 0.4);
        strength = smoothstep(0.0, fading, 1.0 - dot(here.xyz - s3dGround, up) / s3dGroundSlab);
        world = here.xyz;
        depth = here.w - 0.6 * (abs(across.w) + abs(down.w)) - 3e-7;
    } else if (here.w < depth) {
        return;
    }
    // The grounds' view is not multisampled, so the rim of a rug may cover some samples of the pixels around it.
    for (int i = 0; i < 4; ++i) {
        if (around[i].w < 1.0 && abs(dot(around[i].xyz - s3dGround, up)) <= s3dGroundSlab)
            depth = min(depth, around[i].w - 3e-7);
    }
}
#endif

void MAIN()
{
    vec3 normal = s3dFromBands[2].xyz;
    vec3 world = s3dWorld;
    vec2 texel = s3dTexel;
    float strength = 1.0;
#if S3D_UNDER_ITEMS || S3D_ON_GROUNDS
    // A slope-scaled bias puts the shadow in front of a coplanar floor at every sample of the pixel.
    float slope = fwidth(FRAGCOORD.z);
    float depth = FRAGCOORD.z - 0.4 * slope;
#endif
#if S3D_ON_GROUNDS
    s3dFallOnGround(normal, world, depth, strength);
    texel += (world - s3dWorld) * mat2x3(s3dFromBands) / dot(s3dFromBands[0].xyz, s3dFromBands[0].xyz);
#endif

    vec2 uv = texel * s3dAmountMap.xy + s3dAmountMap.zw;
    float amount = strength * dot(texture(s3dAmount, clamp(uv, s3dAmountBounds.xy, s3dAmountBounds.zw)), s3dChannel);
    mat3 axes = mat3(s3dGroundAxis, normal, cross(s3dGroundAxis, normal));
    vec3 position = (world - s3dGround) * axes;
    vec4 shade = s3dShade(s3dSurfacePoint(amount, position, vec3(0.0, 1.0, 0.0), axes, world, normal), s3dPlain);
#if S3D_CLIPPED
    vec4 seen = s3dToTexels * vec4(world, 1.0);
    shade *= textureLod(s3dCoverage, seen.xy / seen.w * s3dCoverageMap.xy + s3dCoverageMap.zw, 0.0).a;
#endif
#if S3D_UNDER_ITEMS
    vec3 items = s3dItemsOver(world);
    shade *= items.y > 0.0 ? s3dSeenThrough(items, depth, 1.1 * slope) : 1.0;
    depth *= 1.0 - items.y;
#endif
#if S3D_UNDER_ITEMS || S3D_ON_GROUNDS
    gl_FragDepth = depth;
#endif
    FRAGCOLOR = s3dSceneOutput(shade, world);
}
