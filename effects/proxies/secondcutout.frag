// An alpha-tested or skinned surface in the second layer of a shadow map's tile, in the format of opaque.frag.
#include "../lib/alpha.glsl"
#include "castervaryings.glsl"
#include "secondlayer.glsl"

void MAIN()
{
    if (!s3dPassesAlphaTest() || !s3dIsBehindFirstLayer(FRAGCOORD.xyz))
        discard;
}

void POST_PROCESS()
{
    COLOR_SUM = vec4(s3dPackDepth(FRAGCOORD.z), 0.0);
}
