// A cut-out or translucent caster of a screen shadow.
#include "../proxies/alphacaster.glsl"
#include "cellvaryings.glsl"

void MAIN()
{
    FRAGCOLOR = vec4(s3dCasterAlpha() * s3dFade);
    if (FRAGCOLOR.a <= 0.0)
        discard;
    S3D_CLIP_TO_CELL;
}
