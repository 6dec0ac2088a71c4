// Paints a screen shadow in the scene. module/inscene/scenedroppass.h explains the planes that give its depth.
#include "../materials/shade.glsl"
#include "output.glsl"

VARYING vec2 s3dTexel;

#ifndef S3D_IN_CROWD
const vec4 s3dDepthBounds = vec4(0.0, 0.0, 1.0, 1.0);
#endif

// Returns the casters' depth in clip space, or -1 where there is no opaque caster.
float s3dCasterDepth(vec2 offset)
{
    vec2 uv = (s3dTexel + offset) * s3dDepthMap.xy + s3dDepthMap.zw;
    float depth = s3dUnpackDepth(s3dTexelAt(s3dDepth, uv));
    return depth < 1.0 && uv == clamp(uv, s3dDepthBounds.xy, s3dDepthBounds.zw) ? 2.0 * depth - 1.0 : -1.0;
}

float s3dShadowDepth()
{
    // A slope-scaled bias keeps every sample of the pixel clear of a caster or a wall that lies in one of the planes.
    vec4 clearance = 0.6 * (abs(vec4(1.0, 0.0, 0.0, 0.0) * s3dPlanes) + abs(vec4(0.0, 1.0, 0.0, 0.0) * s3dPlanes))
                   + 0.05 * s3dDepths.y + 1e-6;
    vec4 planes = vec4(s3dTexel, 0.0, 1.0) * s3dPlanes;
#ifndef S3D_IN_CROWD
    if (s3dInFront)
        return max(planes.x - clearance.x, planes.y - clearance.y);
#endif
    float depth = min(planes.x + clearance.x, planes.y + clearance.y);
#if S3D_BY_DEPTH
    vec4 around = vec4(s3dCasterDepth(vec2(1.0)), s3dCasterDepth(vec2(-1.0)), s3dCasterDepth(vec2(1.0, -1.0)), s3dCasterDepth(vec2(-1.0, 1.0)));
    float farthest = max(max(max(around.x, around.y), max(around.z, around.w)), s3dCasterDepth(vec2(0.0)));
    depth = max(depth, min(farthest + 2.0 * s3dDepths.y, s3dDepths.x + 0.05 * s3dDepths.y) + 1e-6);
#endif
    return min(depth, min(planes.z - clearance.z, planes.w - clearance.w));
}

void MAIN()
{
    float amount = dot(texture(s3dAmount, s3dTexel * s3dAmountMap.xy + s3dAmountMap.zw), s3dChannel);
    vec2 pixel = (s3dTexel - s3dAxis.xy) / s3dAxis.zw;
    vec4 shade = s3dShade(s3dScreenPoint(amount, pixel, (s3dOrigin - s3dAxis.xy) / s3dAxis.zw), s3dPlain);
#if S3D_CLIPPED
    shade *= textureLod(s3dCoverage, s3dTexel * s3dCoverageMap.xy + s3dCoverageMap.zw, 0.0).a;
#endif
    float depth = clamp(0.5 * s3dShadowDepth() + 0.5, 0.0, 0.9999998);
    vec4 point = s3dToScene * vec4(s3dTexel, 2.0 * depth - 1.0, 1.0);
#if S3D_UNDER_ITEMS
    vec3 items = s3dItemsAt(s3dTexel);
    shade *= items.y > 0.0 ? s3dSeenThrough(items, depth, 0.0) : 1.0;
    depth *= 1.0 - items.y;
#endif
    shade = s3dSceneOutput(shade, point.xyz / point.w);
    if (shade.a <= 0.0)
        discard;

#ifdef S3D_IN_CROWD
    FRAGCOLOR = shade;
#else
    // A shadow in front of its casters repaints them at its own alpha, which looks the same as a shadow behind them.
    vec4 casters = s3dInFront ? textureLod(s3dCasters, s3dTexel * s3dCastersMap.xy + s3dCastersMap.zw, 0.0) : vec4(0.0);
    float repaint = s3dNormalBlend ? 1.0 - smoothstep(0.9, 1.0, casters.a) : 0.0;
    FRAGCOLOR = shade * (1.0 - casters.a) + casters * (shade.a * repaint);
#endif
    gl_FragDepth = depth;
}
