// An opaque surface. The colour is its depth, and the alpha tells whether it receives shadows.
#include "../lib/depth.glsl"

void MAIN()
{
    FRAGCOLOR = vec4(s3dPackDepth(FRAGCOORD.z), catches ? 1.0 : 0.0);
}
