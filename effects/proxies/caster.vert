// A caster's mesh, in the shape that its own material gives it.
VARYING vec4 uvs;
VARYING float vertexAlpha;
VARYING float handedness; // negative if the model is mirrored, which turns its faces round; 0 if it is flat

// Qt passes MAIN an argument of this name only if the model is instanced, and it then hides this constant.
const mat4 INSTANCE_MODEL_MATRIX = mat4(0.0);

// Before 6.8, which dropped the second macro, Qt gives its depth pass no joints (QTBUG-126440), and Vulkan crashes on a
// shader that reads them. So a skinned mesh is left out of that pass. The stand-ins write their depth as colour.
#if QSSG_ENABLE_DEPTH_PASS && defined(QSSG_ENABLE_CUBE_SHADOW_PASS)
#define qt_getSkinMatrix(joints, weights) mat4(0.0)
#define qt_getSkinNormalMatrix(joints, weights) mat3(1.0)
#endif

void MAIN()
{
    mat4 model = INSTANCE_MODEL_MATRIX[3][3] != 0.0 ? INSTANCE_MODEL_MATRIX : MODEL_MATRIX;
    handedness = sign(dot(cross(model[0].xyz, model[1].xyz), model[2].xyz));
    uvs = vec4(UV0, UV1);
    vertexAlpha = COLOR.a;

    // With a custom vertex shader, Qt no longer morphs the positions.
#if defined(QT_TARGET_POSITION_OFFSET) // from Qt 6.5
    VERTEX = qt_getTargetPosition(VERTEX);
#elif defined(QT_MORPH_IN_POSITION0) && QT_MORPH_MAX_COUNT > 0
    VERTEX = qt_getMorphPosition(VERTEX);
#endif
}
