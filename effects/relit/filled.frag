// relit.frag for a material that takes a shadow with a fill, which needs the mesh's rest pose.
#define S3D_TAKES_FILL
#include "../lib/skinweights.glsl"
#include "../materials/meshpoint.glsl"
#include "relit.frag"
