// Paints a cast shadow on receivers that only their own materials can draw, from a hidden view of their depth.
#include "../materials/surface.glsl"
#include "output.glsl"
#include "lookup.glsl"

VARYING vec2 s3dTexel;

// Reconstructs a texel's position relative to the camera (xyz) from its depth (w).
vec4 s3dPointAt(vec2 texel)
{
    vec4 found = s3dTexelAt(s3dDepth, texel * s3dDepthMap.xy + s3dDepthMap.zw);
    float depth = found.a > 0.0 ? s3dUnpackDepth(found) : 1.0;
    vec4 point = s3dFromTexels * vec4(texel, 2.0 * depth - 1.0, 1.0);
    return vec4(point.xyz / point.w, depth);
}

// Returns the one-sided difference with the smaller change in depth, which stays on the same surface.
vec4 s3dStepAlong(vec2 texel, vec2 axis, vec4 here)
{
    vec4 ahead = s3dPointAt(texel + axis) - here;
    vec4 back = here - s3dPointAt(texel - axis);
    return abs(ahead.w) < abs(back.w) ? ahead : back;
}

void MAIN()
{
    vec2 texel = floor(s3dTexel) + 0.5;
    vec4 here = s3dPointAt(texel);
    vec4 right = s3dStepAlong(texel, vec2(1.0, 0.0), here);
    vec4 up = s3dStepAlong(texel, vec2(0.0, -1.0), here);
    vec3 facet = normalize(cross(normalize(right.xyz), normalize(up.xyz)));
    float pixel = min(length(right.xyz), length(up.xyz));
    vec3 world = here.xyz + CAMERA_POSITION;
    // A slope-scaled bias puts the shadow in front of the receiver at every sample of the pixel.
    gl_FragDepth = here.w - 0.6 * (abs(right.w) + abs(up.w)) - 3e-7;

    // The coarse depth needs a normal offset against shadow acne. It gives no curvature, so a small one is assumed.
    float amount = s3dCastAt(S3dSurface(world + 0.5 * pixel * facet, right.xyz, up.xyz, facet, facet, 0.002 / pixel)).amount;
    amount = here.w < 1.0 ? amount : 0.0;
    ShadowPoint point = s3dSurfacePoint(amount, world, facet, mat3(1.0), world, facet);
    vec4 shade = s3dSceneOutput(s3dShade(point, s3dPlain), world);
#if S3D_UNDER_ITEMS
    // These receivers are not in ItemCover's view, so a 2D item behind one of them counts as in front of it.
    vec3 items = s3dItemsAt(s3dTexel);
    shade *= items.y > 0.0 ? s3dSeenThrough(items, here.w, 0.0) : 1.0;
    gl_FragDepth *= 1.0 - items.y;
#endif
    if (!(amount > 0.0))
        discard;
    FRAGCOLOR = shade;
}
