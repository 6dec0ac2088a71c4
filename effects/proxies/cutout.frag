// The depth of an alpha-tested or skinned surface, in the format of opaque.frag.
#include "../lib/alpha.glsl"
#include "../lib/depth.glsl"
#include "castervaryings.glsl"

void MAIN()
{
    if (!s3dPassesAlphaTest())
        discard;
}

void POST_PROCESS()
{
    COLOR_SUM = vec4(s3dPackDepth(FRAGCOORD.z), 0.0);
}
