// An opaque surface in the second layer of a shadow map's tile, in the format of opaque.frag.
#include "secondlayer.glsl"

void MAIN()
{
    if (!s3dIsBehindFirstLayer(FRAGCOORD.xyz))
        discard;
    FRAGCOLOR = vec4(s3dPackDepth(FRAGCOORD.z), 0.0);
}
