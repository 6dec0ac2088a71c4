// Tells drop.frag where a fragment is on the mesh, in the scene and in the view.
VARYING vec3 s3dPosition;
VARYING vec3 s3dNormal;
VARYING vec3 s3dWorld;
VARYING vec3 s3dAxisX;
VARYING vec3 s3dAxisY;
VARYING vec3 s3dAxisZ;

// Qt passes MAIN an argument of this name only if the model is instanced, and it then hides this constant.
const mat4 INSTANCE_MODEL_MATRIX = mat4(0.0);

void MAIN()
{
    mat4 model = INSTANCE_MODEL_MATRIX[3][3] != 0.0 ? INSTANCE_MODEL_MATRIX : MODEL_MATRIX;
    s3dPosition = VERTEX;
    s3dNormal = NORMAL;
    s3dAxisX = model[0].xyz;
    s3dAxisY = model[1].xyz;
    s3dAxisZ = model[2].xyz;
    s3dWorld = (model * vec4(VERTEX, 1.0)).xyz;
    POSITION = VIEWPROJECTION_MATRIX * vec4(s3dWorld, 1.0);
}
