// A contact shadow in the scene.
#include "../materials/surface.glsl"
#include "output.glsl"

VARYING vec2 s3dTexel;
VARYING vec3 s3dWorld;

void MAIN()
{
    float amount = dot(texture(s3dAmount, s3dTexel * s3dAmountMap.xy + s3dAmountMap.zw), s3dChannel);
    vec3 normal = s3dToScene[2].xyz;
    mat3 axes = mat3(normalize(s3dToScene[0].xyz), normal, -normalize(s3dToScene[1].xyz));
    vec3 position = (s3dWorld - s3dGround) * axes;
    vec4 shade = s3dShade(s3dSurfacePoint(amount, position, vec3(0.0, 1.0, 0.0), axes, s3dWorld, normal), s3dPlain);
#if S3D_CLIPPED
    vec4 seen = s3dToTexels * vec4(s3dWorld, 1.0);
    shade *= textureLod(s3dCoverage, seen.xy / seen.w * s3dCoverageMap.xy + s3dCoverageMap.zw, 0.0).a;
#endif
#if S3D_UNDER_ITEMS
    vec3 items = s3dItemsOver(s3dWorld);
    float slope = fwidth(FRAGCOORD.z);
    shade *= items.y > 0.0 ? s3dSeenThrough(items, FRAGCOORD.z, 1.5 * slope) : 1.0;
    // A slope-scaled bias puts the shadow in front of a coplanar floor at every sample of the pixel.
    gl_FragDepth = items.y > 0.0 ? 0.0 : FRAGCOORD.z - 0.4 * slope;
#endif
    FRAGCOLOR = s3dSceneOutput(shade, s3dWorld);
}
