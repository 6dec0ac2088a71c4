// A caster's mesh, in the shape that Qt's own materials give it.
#include "../lib/vertex.glsl"
#include "castervaryings.glsl"

// Before 6.8, which dropped the second macro, Qt gives its depth pass no joints (QTBUG-126440), and Vulkan crashes on a
// shader that reads them. So a skinned mesh is left out of that pass. The proxies write their depth as colour.
#if QSSG_ENABLE_DEPTH_PASS && defined(QSSG_ENABLE_CUBE_SHADOW_PASS)
#undef qt_getSkinMatrix
#define qt_getSkinMatrix(joints, weights) mat4(0.0)
#define qt_getSkinNormalMatrix(joints, weights) mat3(1.0)
#endif

void MAIN()
{
    mat4 model = s3dIsInstanced(INSTANCE_MODEL_MATRIX) ? INSTANCE_MODEL_MATRIX : MODEL_MATRIX;
    s3dHandedness = sign(dot(cross(model[0].xyz, model[1].xyz), model[2].xyz));
    s3dWeightSum = 1.0;
    s3dUvs = vec4(UV0, UV1);
    s3dVertexAlpha = COLOR.a;
    VERTEX = s3dMorphed(VERTEX);
}
