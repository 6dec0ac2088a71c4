// An opaque caster.
#include "caster.glsl"

void MAIN()
{
}

void POST_PROCESS()
{
    gl_FragDepth = s3dDepthRank(FRAGCOORD.z, gl_FrontFacing == (s3dHandedness >= 0.0));
    COLOR_SUM = vec4(s3dWeightedDepth(s3dLinearDepth(FRAGCOORD.z, nearOverFar)), 0.0, 1.0);
}
