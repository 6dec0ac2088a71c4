// An opaque caster of a contact shadow.
#define keepsFarthest false
#include "../proxies/caster.glsl"
#include "cellvaryings.glsl"

void MAIN()
{
    gl_FragDepth = s3dDepthRank(FRAGCOORD.z, true);
    FRAGCOLOR = vec4(s3dWeightedDepth(FRAGCOORD.z), 0.0, 1.0);
    S3D_CLIP_TO_CELL;
}
