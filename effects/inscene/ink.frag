// An outline in the scene. It has the depth of its edge or of the caster under it, whichever is nearer, and so is hidden
// by what is before those.
#include "../materials/shade.glsl"
#include "../lib/ink.glsl"
#include "output.glsl"

VARYING vec2 s3dTexel;

// The depth buffer's value for the casters at a texel, and its slopes; or 1 where there is none.
vec3 s3dCasterAt(vec2 texel)
{
    vec4 surface = s3dUnpackSurface(s3dTexelAt(s3dSurfaces, texel * s3dSurfacesMap.xy + s3dSurfacesMap.zw));
    vec2 density = abs(s3dSurfacesMap.xy) * vec2(textureSize(s3dSurfaces, 0));
    return surface.w > 0.0 ? vec3(s3dToBuffer.x, 0.0, 0.0) + s3dToBuffer.y * surface.xyz * vec3(1.0, density) : vec3(1.0, 0.0, 0.0);
}

// The nearest of that at a texel and at the corners of a square round it. If one is `sure` to be there, as the tip of a
// corner is, it looks farther until it has one.
vec3 s3dNearestCaster(vec2 texel, float reach, bool sure)
{
    vec3 nearest = s3dCasterAt(texel);
    vec2 corner = vec2(reach);
    for (int i = 0; i < 4 || (sure && nearest.x >= 1.0 && i < 16); ++i) {
        vec3 found = s3dCasterAt(texel + corner);
        nearest = found.x < nearest.x ? found : nearest;
        corner = i % 4 < 3 ? vec2(-corner.y, corner.x) : 0.85 * vec2(corner.x - corner.y, corner.x + corner.y);
    }
    return nearest;
}

float s3dOtherAt(vec2 texel)
{
    return s3dUnpackDepth(s3dTexelAt(s3dOthers, texel * s3dOthersMap.xy + s3dOthersMap.zw));
}

// The step to whichever neighbour is on the same surface.
float s3dOthersSlope(vec2 axis, float here)
{
    float forth = s3dOtherAt(s3dTexel + axis) - here;
    float back = here - s3dOtherAt(s3dTexel - axis);
    return abs(forth) < abs(back) ? forth : back;
}

// The depth at which to paint a line whose middle is `toMiddle` away, on `edge`.
float s3dInkDepth(vec3 edge, vec2 toMiddle, out bool hidden)
{
    float under = s3dNearestCaster(s3dTexel, 0.6, false).x;
    edge.x = edge.x < 1.0 ? edge.x : under;
    // The depth of as much as a texel is wide.
    float unit = (s3dToBuffer.y < 0.0 ? s3dToBuffer.x - edge.x : 1.0) / s3dFocus;
    // Beside a 2D item its plane goes on, and writes depth.
    float beside = edge.x - (under < 1.0 ? 0.0 : clamp(dot(edge.yz, toMiddle), 0.0, 3.0 * unit * length(toMiddle)));
    float depth = min(under, beside) - 1.5 * unit - 3e-7;

    // Half of a line lies on the floor that its caster stands on, and that is nearer. So another surface hides a line
    // only if its plane passes before the edge.
    float other = s3dOthersMap.x > 0.0 ? s3dOtherAt(s3dTexel) : 1.0;
    vec2 slope = vec2(s3dOthersSlope(vec2(1.0, 0.0), other), s3dOthersSlope(vec2(0.0, 1.0), other));
    float clearance = other < 1.0 ? abs(slope.x) + abs(slope.y) + 3e-7 : 0.0;
    bool touches = other + dot(slope, toMiddle) + 1.5 * clearance >= edge.x - 1.5 * unit;
    hidden = !touches && other < depth;
    return max(touches ? min(depth, other - clearance) : depth, 0.0);
}

void MAIN()
{
    vec4 line = s3dUnpackPoint(s3dTexelAt(s3dAmount, s3dTexel * s3dAmountMap.xy + s3dAmountMap.zw));
#if !S3D_HAS_FILL
    if (line.a <= 0.0)
        discard;
#endif
    vec3 edge = vec3(0.5, 0.0, 0.0);
    float depth = 0.0;
    bool hidden = false;
#if S3D_BY_DEPTH
    edge = s3dNearestCaster(s3dTexel + line.xy, s3dReach, true);
    depth = s3dInkDepth(edge, line.xy, hidden);
    hidden = hidden && s3dHidden.a > 0.0;
    depth = s3dOverAll || hidden ? 0.0 : depth;
#endif

    vec2 pixel = (s3dTexel - s3dAxis.xy) / s3dAxis.zw;
    vec4 shade = s3dShade(s3dScreenPoint(line.a, pixel, (s3dOrigin - s3dAxis.xy) / s3dAxis.zw), s3dPlain);
    shade = hidden ? vec4(s3dHidden.rgb, 1.0) * (s3dHidden.a * line.a) : shade;
#if S3D_UNDER_ITEMS
    vec3 items = s3dItemsAt(s3dTexel);
    shade *= items.y > 0.0 ? s3dSeenThrough(items, depth, 0.0) : 1.0;
    depth *= 1.0 - items.y;
#endif
    if (shade.a <= 0.0)
        discard;
    vec4 point = s3dToScene * vec4(s3dTexel, 2.0 * edge.x - 1.0, 1.0);
    FRAGCOLOR = s3dSceneOutput(shade, point.xyz / point.w);
#if S3D_BY_DEPTH
    gl_FragDepth = depth;
#endif
}
