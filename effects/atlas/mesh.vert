#include "cell.glsl"
#include "../proxies/mesh.vert"
