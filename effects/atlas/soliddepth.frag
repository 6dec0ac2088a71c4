// The depth of an opaque caster of a screen shadow.
#include "../lib/depth.glsl"
#include "cellvaryings.glsl"

void MAIN()
{
    FRAGCOLOR = vec4(s3dPackDepth(FRAGCOORD.z), 1.0);
    S3D_CLIP_TO_CELL;
}
