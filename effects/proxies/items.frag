// A node's 2D items in their own colours.
#include "castervaryings.glsl"

void MAIN()
{
    FRAGCOLOR = texture(s3dBaseMap, s3dUvs.xy);
}
