// The vertex shader of filled.frag.
#include "../lib/vertex.glsl"
#include "../lib/restpose.glsl"

void MAIN()
{
    s3dSetRestPose(VERTEX, NORMAL, s3dIsInstanced(INSTANCE_MODEL_MATRIX) ? INSTANCE_MODEL_MATRIX : MODEL_MATRIX);
    VERTEX = s3dMorphed(VERTEX);
}
