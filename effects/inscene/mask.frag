// Draws the mask of a cast shadow for the ToonMaterials that receive it. The colour is their depth, packed as in
// effects/proxies/opaque.frag, and the alpha is the share of the light that is blocked.
#define S3D_IS_MASK 1
#include "../lib/depth.glsl"
#include "receiver.glsl"

void MAIN()
{
    float alpha = s3dCutOutAlpha();
    float blocked = s3dCastAt(s3dReceiver()).blocked;
    if (alpha <= 0.0)
        discard;
    FRAGCOLOR = vec4(s3dPackDepth(FRAGCOORD.z), blocked * s3dOpacity);
}
