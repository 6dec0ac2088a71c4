// Tells toon.frag and catcher.frag where a fragment is on the mesh at rest, so that a pattern stays put on an instance,
// a skin or a morph.

VARYING vec3 s3dPosition;
VARYING vec3 s3dNormal;
VARYING vec3 s3dAxisX;
VARYING vec3 s3dAxisY;
VARYING vec3 s3dAxisZ;
VARYING vec4 s3dColor;

// Qt passes MAIN an argument of this name only if the model is instanced, and it then hides this constant.
const mat4 INSTANCE_MODEL_MATRIX = mat4(0.0);

void MAIN()
{
    bool instanced = INSTANCE_MODEL_MATRIX[3][3] != 0.0;
    mat4 model = instanced ? INSTANCE_MODEL_MATRIX : MODEL_MATRIX;
    s3dPosition = VERTEX;
    s3dNormal = NORMAL;
    s3dAxisX = model[0].xyz;
    s3dAxisY = model[1].xyz;
    s3dAxisZ = model[2].xyz;
    s3dColor = s3dVertexColors || instanced ? COLOR : vec4(1.0);
    COLOR = vec4(1.0);

    // With a custom vertex shader, Qt still morphs the normals but no longer the positions.
#if defined(QT_TARGET_POSITION_OFFSET) // from Qt 6.5
    VERTEX = qt_getTargetPosition(VERTEX);
#elif defined(QT_MORPH_IN_POSITION0) && QT_MORPH_MAX_COUNT > 0
    VERTEX = qt_getMorphPosition(VERTEX);
#endif
}
