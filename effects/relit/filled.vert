// The vertex shader of filled.frag.
#include "../lib/vertex.glsl"
#include "../lib/restpose.glsl"
#include "../lib/skinweights.glsl"

void MAIN()
{
    s3dSetRestPose(VERTEX, NORMAL, s3dIsInstanced(INSTANCE_MODEL_MATRIX) ? INSTANCE_MODEL_MATRIX : MODEL_MATRIX);
    s3dWeightSum = 1.0;
    VERTEX = s3dMorphed(VERTEX);
}
