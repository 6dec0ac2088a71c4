// A cast shadow in the scene, on receivers that only their own materials can draw: at the depth of a view of them.
#include "../materials/surface.glsl"
#include "output.glsl"
#include "shadowmap.glsl"

VARYING vec2 s3dTexel;

// From the camera, and the depth.
vec4 s3dSurfaceAt(vec2 texel)
{
    vec4 found = s3dTexelAt(s3dDepth, texel * s3dDepthPlace.xy + s3dDepthPlace.zw);
    float depth = found.a > 0.0 ? s3dUnpackDepth(found) : 1.0;
    vec4 point = s3dFromTexels * vec4(texel, 2.0 * depth - 1.0, 1.0);
    return vec4(point.xyz / point.w, depth);
}

// The step to whichever neighbour is on the same surface.
vec4 s3dStepAlong(vec2 texel, vec2 axis, vec4 here)
{
    vec4 forth = s3dSurfaceAt(texel + axis) - here;
    vec4 back = here - s3dSurfaceAt(texel - axis);
    return abs(forth.w) < abs(back.w) ? forth : back;
}

void MAIN()
{
    vec2 texel = floor(s3dTexel) + 0.5;
    vec4 here = s3dSurfaceAt(texel);
    vec4 right = s3dStepAlong(texel, vec2(1.0, 0.0), here);
    vec4 up = s3dStepAlong(texel, vec2(0.0, -1.0), here);
    vec3 facet = normalize(cross(normalize(right.xyz), normalize(up.xyz)));
    float pixel = min(length(right.xyz), length(up.xyz));
    vec3 world = here.xyz + CAMERA_POSITION;
    // Before all of the pixel's samples.
    gl_FragDepth = here.w - 0.6 * (abs(right.w) + abs(up.w)) - 3e-7;

    // The depth is too coarse to tell the surface from its own image in the map. Nor does it tell what is round.
    float amount = s3dCastAmount(S3dSurface(world + 0.5 * pixel * facet, right.xyz, up.xyz, facet, facet, 0.002 / pixel));
    amount = here.w < 1.0 ? amount : 0.0;
    ShadowPoint point = s3dSurfacePoint(amount, world, facet, mat3(1.0), world, facet);
    vec4 shade = s3dSceneOutput(s3dShade(point, s3dPlain), world);
#if S3D_UNDER_ITEMS
    // These receivers are not in the items' view, so an item behind one counts as before it.
    vec3 items = s3dItemsAt(s3dTexel);
    shade *= items.y > 0.0 ? s3dSeenThrough(items, here.w, 0.0) : 1.0;
    gl_FragDepth *= 1.0 - items.y;
#endif
    if (!(amount > 0.0))
        discard;
    FRAGCOLOR = shade;
}
