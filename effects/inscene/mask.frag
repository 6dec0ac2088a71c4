// A cast shadow in the scene, for the ToonMaterials that catch it. The colour is their depth, as effects/proxies/opaque.frag
// has it, and the alpha is how much of the light is blocked.
#define S3D_IS_MASK 1
#include "receiver.glsl"

void MAIN()
{
    float kept = s3dKept();
    float blocked = s3dCastAt(s3dReceiver()).blocked;
    if (kept <= 0.0)
        discard;
    vec3 bytes = floor((16777215.0 - min(floor(FRAGCOORD.z * 16777215.0 + 0.5), 16777215.0)) / vec3(65536.0, 256.0, 1.0));
    FRAGCOLOR = vec4((bytes - 256.0 * vec3(0.0, bytes.xy)) / 255.0, blocked * s3dOpacity);
}
