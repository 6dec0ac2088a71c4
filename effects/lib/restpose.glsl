// A fragment's position and normal in the mesh's rest pose, and the model's axes in the scene. A pattern that is laid
// out in these coordinates sticks to an instanced, skinned or morphed mesh.
VARYING vec3 s3dPosition;
VARYING vec3 s3dNormal;
VARYING vec3 s3dAxisX;
VARYING vec3 s3dAxisY;
VARYING vec3 s3dAxisZ;

#ifdef S3D_IN_VERTEX_SHADER
void s3dSetRestPose(vec3 position, vec3 normal, mat4 model)
{
    s3dPosition = position;
    s3dNormal = normal;
    s3dAxisX = model[0].xyz;
    s3dAxisY = model[1].xyz;
    s3dAxisZ = model[2].xyz;
}
#endif
