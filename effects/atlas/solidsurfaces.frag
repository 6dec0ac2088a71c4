// An opaque caster of an outline.
#include "../outline/surface.glsl"
#include "cellvaryings.glsl"

void MAIN()
{
    FRAGCOLOR = s3dSurfaceHere(s3dRounding(s3dFromEye, s3dWorldNormal), 1.0, 1.0);
    S3D_CLIP_TO_CELL;
}
