// The depth of a cut-out caster of a screen shadow.
#include "../lib/alpha.glsl"
#include "../lib/depth.glsl"
#include "cellvaryings.glsl"

void MAIN()
{
    FRAGCOLOR = vec4(s3dPackDepth(FRAGCOORD.z), 1.0);
    if (!s3dPassesAlphaTest())
        discard;
    S3D_CLIP_TO_CELL;
}
