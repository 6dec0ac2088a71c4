// A cut-out or translucent caster of a contact shadow.
#include "../proxies/alphacaster.glsl"
#include "cellvaryings.glsl"

void MAIN()
{
    FRAGCOLOR = s3dAlphaCaster(s3dCasterAlpha() * s3dFade);
    S3D_CLIP_TO_CELL;
}
