// An opaque caster of a screen shadow.
#include "cellvaryings.glsl"

void MAIN()
{
    FRAGCOLOR = vec4(1.0);
    S3D_CLIP_TO_CELL;
}
