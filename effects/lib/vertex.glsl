// Instancing and morph targets, for a vertex shader. Include this file first.
#define S3D_IN_VERTEX_SHADER

// Only for an instanced model does Qt pass the main function an argument of this name, which then hides the constant.
const mat4 INSTANCE_MODEL_MATRIX = mat4(0.0);

bool s3dIsInstanced(mat4 instanceMatrix)
{
    return instanceMatrix[3][3] != 0.0;
}

// With a custom vertex shader, Qt no longer morphs the positions. The first macro is from Qt 6.5.
vec3 s3dMorphed(vec3 position)
{
#if defined(QT_TARGET_POSITION_OFFSET)
    position = qt_getTargetPosition(position);
#elif defined(QT_MORPH_IN_POSITION0) && QT_MORPH_MAX_COUNT > 0
    position = qt_getMorphPosition(position);
#endif
    return position;
}
