// What receivermesh.vert tells a fragment.
VARYING vec3 s3dPosition;
VARYING vec3 s3dNormal;
VARYING vec3 s3dAxisX;
VARYING vec3 s3dAxisY;
VARYING vec3 s3dAxisZ;
VARYING vec3 s3dFromEye;
VARYING vec3 s3dWorldNormal;
VARYING vec4 s3dUvs;
VARYING float s3dVertexAlpha;
