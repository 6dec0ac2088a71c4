// Paints a cast shadow in the scene on a receiver's proxy.
#include "../materials/surface.glsl"
#include "output.glsl"
#include "receiver.glsl"

void MAIN()
{
    S3dSurface surface = s3dReceiver();
    vec3 world = surface.position;
    float slope = 1.5 * fwidth(FRAGCOORD.z);
    float amount = s3dCutOutAlpha() * s3dCastAt(surface).amount;
    float seen = 1.0;
#if S3D_UNDER_ITEMS
    vec3 items = s3dItemsOver(world);
#if S3D_THROUGH_ITEMS
    seen = items.y * s3dSeenThrough(items, FRAGCOORD.z, slope);
    gl_FragDepth = 0.0;
#else
    seen = 1.0 - items.y;
#endif
#endif
#if !S3D_HAS_FILL
    if (amount * seen <= 0.0)
        discard;
#endif
    vec3 ownNormal = dot(s3dNormal, s3dNormal) > 0.0 ? s3dNormal : surface.facet;
    ShadowPoint point = s3dSurfacePoint(amount, s3dPosition, ownNormal, mat3(s3dAxisX, s3dAxisY, s3dAxisZ), world, surface.normal);
    FRAGCOLOR = s3dSceneOutput(s3dShade(point, s3dPlain) * seen, world);
}
