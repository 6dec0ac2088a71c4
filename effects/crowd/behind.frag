#include "record.glsl"
#include "../inscene/behind.frag"
