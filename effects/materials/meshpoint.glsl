// The ShadowPoint of a shaded material whose vertex shader has called s3dSetRestPose().
#include "../lib/restpose.glsl"
#include "surface.glsl"

ShadowPoint s3dMeshPoint(float amount)
{
    return s3dSurfacePoint(amount, s3dPosition, s3dNormal, mat3(s3dAxisX, s3dAxisY, s3dAxisZ), VAR_WORLD_POSITION,
                           VAR_WORLD_NORMAL);
}
