// Qt binds the joints for any shader that names the bone matrices, so only this variant of mesh.vert names them.
#define S3D_SKINNED
mat4 s3dBone(int joint) { return BONE_TRANSFORMS[joint]; }
#include "mesh.vert"
