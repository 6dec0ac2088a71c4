#define S3D_INSTANCED
#include "skinnedmesh.vert"
