#define S3D_INSTANCED
#include "mesh.vert"
