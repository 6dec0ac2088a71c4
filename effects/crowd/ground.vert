#include "readrecord.glsl"
#include "../inscene/ground.vert"
