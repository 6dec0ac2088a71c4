#include "record.glsl"
#include "../inscene/ink.frag"
