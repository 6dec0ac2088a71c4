// The vertex shader of toon.frag and catcher.frag.
#include "../lib/vertex.glsl"
#include "../lib/restpose.glsl"
#include "../lib/skinweights.glsl"
VARYING vec4 s3dColor;

void MAIN()
{
    bool instanced = s3dIsInstanced(INSTANCE_MODEL_MATRIX);
    s3dSetRestPose(VERTEX, NORMAL, instanced ? INSTANCE_MODEL_MATRIX : MODEL_MATRIX);
    s3dColor = s3dVertexColors || instanced ? COLOR : vec4(1.0);
    COLOR = vec4(1.0);
    s3dWeightSum = 1.0;
    VERTEX = s3dMorphed(VERTEX);
}
