// DropShadowMaterial: a layer's softened mask, looked up where the fragment is in the view.
#include "../lib/restpose.glsl"
#include "surface.glsl"
#include "color.glsl"

VARYING vec3 s3dWorld;

void MAIN()
{
    vec4 onStage = s3dToTexels * vec4(s3dWorld, 1.0);
    vec2 texel = onStage.xy / onStage.w;
    vec2 inside = step(s3dArea.xy, texel) * (1.0 - step(s3dArea.xy + s3dArea.zw, texel));
    float amount = texture(s3dAmount, texel * s3dAmountMap.xy + s3dAmountMap.zw).a * inside.x * inside.y;
    float covered = s3dCoverageMap.x > 0.0 ? texture(s3dCoverage, texel * s3dCoverageMap.xy + s3dCoverageMap.zw).a : 1.0;

    mat3 axes = mat3(s3dAxisX, s3dAxisY, s3dAxisZ);
    ShadowPoint point = s3dSurfacePoint(amount, s3dPosition, s3dNormal, axes, s3dWorld, axes * s3dNormal);
    FRAGCOLOR = s3dUnshadedOutput(s3dShade(point, s3dPlain) * covered);
}
