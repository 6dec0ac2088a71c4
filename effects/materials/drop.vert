// The vertex shader of drop.frag.
#include "../lib/vertex.glsl"
#include "../lib/restpose.glsl"
VARYING vec3 s3dWorld;

void MAIN()
{
    mat4 model = s3dIsInstanced(INSTANCE_MODEL_MATRIX) ? INSTANCE_MODEL_MATRIX : MODEL_MATRIX;
    s3dSetRestPose(VERTEX, NORMAL, model);
    s3dWorld = (model * vec4(VERTEX, 1.0)).xyz;
    POSITION = VIEWPROJECTION_MATRIX * vec4(s3dWorld, 1.0);
}
