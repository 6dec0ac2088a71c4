// A cast shadow in the scene, for the ToonMaterials that catch it. The colour is their depth, as effects/proxies/opaque.frag
// has it, and the alpha is how much of the light is blocked.
#define S3D_IS_MASK 1
#include "../lib/depth.glsl"
#include "receiver.glsl"

void MAIN()
{
    float kept = s3dKept();
    float blocked = s3dCastAt(s3dReceiver()).blocked;
    if (kept <= 0.0)
        discard;
    FRAGCOLOR = vec4(s3dPackDepth(FRAGCOORD.z), blocked * s3dOpacity);
}
