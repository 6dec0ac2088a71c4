// Paints an outline in the scene. A fragment takes the depth of its edge or of the caster under it, whichever is
// nearer, so that only models in front of both hide the line.
#include "../materials/shade.glsl"
#include "../lib/ink.glsl"
#include "../lib/inktint.glsl"
#include "output.glsl"

VARYING vec2 s3dTexel;

#ifndef S3D_IN_CROWD
const vec4 s3dSurfacesBounds = vec4(0.0, 0.0, 1.0, 1.0);
#define s3dMindsGlass (s3dGlassMap.x > 0.0)
#endif

// Returns the casters' depth-buffer value at a texel, and its two slopes. The depth is 1 where there is no caster.
vec3 s3dCasterAt(vec2 texel)
{
    vec2 uv = clamp(texel * s3dSurfacesMap.xy + s3dSurfacesMap.zw, s3dSurfacesBounds.xy, s3dSurfacesBounds.zw);
    vec4 surface = s3dUnpackSurface(s3dTexelAt(s3dSurfaces, uv));
    vec2 density = abs(s3dSurfacesMap.xy) * vec2(textureSize(s3dSurfaces, 0));
    return surface.w > 0.0 ? vec3(s3dToBuffer.x, 0.0, 0.0) + s3dToBuffer.y * surface.xyz * vec3(1.0, density) : vec3(1.0, 0.0, 0.0);
}

// Returns the nearest s3dCasterAt() of a texel and the corners of a square round it. The taps can miss a sharp tip, so
// with `mustFind` up to three larger, rotated squares are tried until one hits a caster.
vec3 s3dNearestCaster(vec2 texel, float reach, bool mustFind)
{
    vec3 nearest = s3dCasterAt(texel);
    vec2 corner = vec2(reach);
    for (int i = 0; i < 4 || (mustFind && nearest.x >= 1.0 && i < 16); ++i) {
        vec3 found = s3dCasterAt(texel + corner);
        nearest = found.x < nearest.x ? found : nearest;
        corner = i % 4 < 3 ? vec2(-corner.y, corner.x) : 0.85 * vec2(corner.x - corner.y, corner.x + corner.y);
    }
    return nearest;
}

float s3dOthersDepth(vec2 texel)
{
    return s3dUnpackDepth(s3dTexelAt(s3dOthers, texel * s3dOthersMap.xy + s3dOthersMap.zw));
}

// Returns the other models' depth slope: the smaller one-sided difference, which stays on the same surface.
float s3dOthersSlope(vec2 axis, float here)
{
    float ahead = s3dOthersDepth(s3dTexel + axis) - here;
    float back = here - s3dOthersDepth(s3dTexel - axis);
    return abs(ahead) < abs(back) ? ahead : back;
}

// Returns the depth of a line's fragment. The line's middle is `toMiddle` away, and `edge` is the caster there.
float s3dInkDepth(vec3 edge, vec2 toMiddle, out bool hidden)
{
    float under = s3dNearestCaster(s3dTexel, 0.6, false).x;
    edge.x = edge.x < 1.0 ? edge.x : under;
    // The change in the depth buffer's value over a distance of one texel's width.
    float perTexel = (s3dToBuffer.y < 0.0 ? s3dToBuffer.x - edge.x : 1.0) / s3dFocalLength;
    // A 2D item writes depth in its transparent parts too, so the edge's plane is extended beyond the caster.
    float beside = edge.x - (under < 1.0 ? 0.0 : clamp(dot(edge.yz, toMiddle), 0.0, 3.0 * perTexel * length(toMiddle)));
    float depth = min(under, beside) - 1.5 * perTexel - 3e-7;

    // Half of a line overlaps the floor that its caster stands on, and that floor is nearer than the edge. Another
    // surface therefore hides a line only if its plane, extended to the line's middle, passes in front of the edge.
    float other = s3dOthersMap.x > 0.0 ? s3dOthersDepth(s3dTexel) : 1.0;
    vec2 slope = vec2(s3dOthersSlope(vec2(1.0, 0.0), other), s3dOthersSlope(vec2(0.0, 1.0), other));
    float clearance = other < 1.0 ? abs(slope.x) + abs(slope.y) + 3e-7 : 0.0;
    bool touches = other + dot(slope, toMiddle) + 1.5 * clearance >= edge.x - 1.5 * perTexel;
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
#if S3D_AT_GLASS
    vec4 glass = s3dUnpackSurface(s3dTexelAt(s3dGlass, s3dTexel * s3dGlassMap.xy + s3dGlassMap.zw));
    bool isBehind = s3dMindsGlass && glass.w > 0.0 && s3dToBuffer.x + s3dToBuffer.y * glass.x < depth;
    line.a *= float(isBehind == s3dBehindGlass);
#endif
    hidden = hidden && s3dHiddenColor.a > 0.0;
    depth = s3dUnoccluded || hidden ? 0.0 : depth;
#endif

    vec2 pixel = (s3dTexel - s3dAxis.xy) / s3dAxis.zw;
    vec4 shade = s3dShade(s3dScreenPoint(line.a, pixel, (s3dOrigin - s3dAxis.xy) / s3dAxis.zw), s3dPlain);
#if S3D_TINTED
    shade.rgb *= mix(vec3(1.0), s3dCasterColor(s3dColors, s3dColorsMap, s3dTexel + line.xy), s3dTint);
#endif
    shade = hidden ? vec4(s3dHiddenColor.rgb, 1.0) * (s3dHiddenColor.a * line.a) : shade;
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
