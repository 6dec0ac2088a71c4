#include "record.glsl"
#include "../inscene/ground.frag"
