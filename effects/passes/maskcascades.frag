#version 440
// masktrace.glsl for a directional light with several tiles.
#extension GL_GOOGLE_include_directive : require
#define S3D_CAST_LAMP 0
#define S3D_CAST_TILED 1
#include "masktrace.glsl"
