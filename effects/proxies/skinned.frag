// A skinned receiver, which Qt's depth texture leaves out. It writes its packed depth as a negative colour, so that
// pack.frag can tell the depth from the colour of a user's material.
#include "../lib/depth.glsl"
#include "castervaryings.glsl"

void MAIN()
{
}

void POST_PROCESS()
{
    COLOR_SUM = vec4(-(255.0 * s3dPackDepth(FRAGCOORD.z) + 1.0) / 256.0, catches ? 1.0 : 0.0);
}
