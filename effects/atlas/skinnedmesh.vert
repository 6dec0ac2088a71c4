#include "cell.glsl"
#include "../proxies/skinnedmesh.vert"
