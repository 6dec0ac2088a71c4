// A proxy's mesh for an unshaded material, exactly where the original's material draws it.
#include "../lib/vertex.glsl"
#include "meshvaryings.glsl"

void MAIN()
{
#ifdef S3D_INSTANCED
    mat4 model = INSTANCE_MODEL_MATRIX;
    mat4 toClip = INSTANCE_MODELVIEWPROJECTION_MATRIX;
#else
    mat4 model = MODEL_MATRIX;
    mat4 toClip = MODELVIEWPROJECTION_MATRIX;
#endif
    s3dSetRestPose(VERTEX, NORMAL, model);
    s3dUvs = vec4(UV0, UV1);
    s3dVertexAlpha = COLOR.a;

    vec4 vertex = vec4(s3dMorphed(VERTEX), 1.0);
    vec3 normal = NORMAL;
#if defined(QT_TARGET_NORMAL_OFFSET)
    normal = qt_getTargetNormal(normal);
#elif defined(QT_MORPH_IN_NORMAL0) && QT_MORPH_MAX_COUNT > 0
    normal = qt_getMorphNormal(normal);
#endif
#ifdef S3D_SKINNED
    if (WEIGHTS != vec4(0.0)) {
        mat4 skin = s3dBone(JOINTS.x) * WEIGHTS.x + s3dBone(JOINTS.y) * WEIGHTS.y + s3dBone(JOINTS.z) * WEIGHTS.z
                  + s3dBone(JOINTS.w) * WEIGHTS.w;
        vertex = skin * vertex;
        normal = mat3(skin) * normal;
    }
#endif

    s3dWeightSum = vertex.w;
    s3dFromEye = (model * vertex).xyz / vertex.w - CAMERA_POSITION;
    s3dWorldNormal = mat3(cross(s3dAxisY, s3dAxisZ), cross(s3dAxisZ, s3dAxisX), cross(s3dAxisX, s3dAxisY)) * normal;
    s3dWorldNormal *= inversesqrt(max(dot(s3dWorldNormal, s3dWorldNormal), 1e-36));
    // The proxy's depth must equal the original's bit for bit. A depth bias would change the rounding where a large
    // triangle is clipped, and on a vast floor that error is far larger than the bias.
    POSITION = toClip * vertex;
#ifdef S3D_IN_ATLAS
    POSITION = s3dMovedToCell(POSITION, model);
#endif
}
