// A cut-out or translucent caster of an outline.
#define inked true
#include "../outline/cutout.glsl"
#include "cellvaryings.glsl"

void MAIN()
{
    FRAGCOLOR = s3dCutOutSurface(s3dRounding(s3dFromEye, s3dWorldNormal), s3dFade);
    S3D_CLIP_TO_CELL;
}
