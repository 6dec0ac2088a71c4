#include "readrecord.glsl"
#include "../inscene/screenquad.vert"
