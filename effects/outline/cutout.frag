// An alpha-tested or translucent caster of an outline.
#include "../proxies/castervaryings.glsl"
#include "cutout.glsl"

void MAIN()
{
}

void POST_PROCESS()
{
    // Qt has multiplied the diffuse alpha by the nodes' opacity and the vertex alpha; only the opacity is wanted.
    COLOR_SUM = s3dCutOutSurface(s3dRounding(VAR_WORLD_POSITION / s3dWeightSum, VAR_WORLD_NORMAL), DIFFUSE.a / max(s3dVertexAlpha, 1e-6));
}
