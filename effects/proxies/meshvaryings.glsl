// The outputs of mesh.vert.
#include "../lib/alphavaryings.glsl"
#include "../lib/restpose.glsl"
VARYING vec3 s3dFromEye;
VARYING vec3 s3dWorldNormal;
