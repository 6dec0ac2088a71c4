// A cast shadow in the scene, on a proxy of a receiver. With S3D_CUT_OUT, it has the holes of the receiver's material.
#include "../materials/surface.glsl"
#include "output.glsl"
#include "shadowmap.glsl"

VARYING vec3 s3dPosition;
VARYING vec3 s3dNormal;
VARYING vec3 s3dAxisX;
VARYING vec3 s3dAxisY;
VARYING vec3 s3dAxisZ;
VARYING vec3 s3dFromEye;
VARYING vec3 s3dWorldNormal;
VARYING vec4 s3dUvs;
VARYING float s3dVertexAlpha;

void MAIN()
{
    vec3 right = dFdx(s3dFromEye);
    vec3 up = dFdy(s3dFromEye);
    vec3 facet = normalize(cross(normalize(right), normalize(up))) * FRAMEBUFFER_Y_UP;
    float side = dot(s3dWorldNormal, facet);
    // Past a triangle's edge, where the middle of a multisampled pixel can be, the normal grows and goes astray.
    bool trusted = abs(side) > 0.01 && dot(s3dWorldNormal, s3dWorldNormal) < 1.02;
    vec3 normal = trusted ? normalize(s3dWorldNormal * side) : facet;
    // Per unit along the surface, which a slant does not change.
    float curvature = max(length(dFdx(s3dWorldNormal)) / length(right), length(dFdy(s3dWorldNormal)) / length(up));
    float slope = 1.5 * fwidth(FRAGCOORD.z);
    float kept = 1.0;
#if S3D_CUT_OUT
    // See UvTransform.qml for the matrix.
    vec2 uv = (s3dBaseUv * vec4(s3dBaseUv[2][2] > 0.0 ? s3dUvs.zw : s3dUvs.xy, 0.0, 1.0)).xy;
    kept = step(s3dCut.y, s3dCut.x * mix(1.0, texture(s3dBaseMap, uv).a, s3dCut.z) * mix(1.0, s3dVertexAlpha, s3dCut.w));
#endif

    vec3 world = s3dFromEye + CAMERA_POSITION;
    float amount = kept * s3dCastAmount(S3dSurface(world, right, up, facet, normal, curvature));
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
    vec3 ownNormal = dot(s3dNormal, s3dNormal) > 0.0 ? s3dNormal : facet;
    ShadowPoint point = s3dSurfacePoint(amount, s3dPosition, ownNormal, mat3(s3dAxisX, s3dAxisY, s3dAxisZ), world, normal);
    FRAGCOLOR = s3dSceneOutput(s3dShade(point, s3dPlain) * seen, world);
}
