#version 440
// masktrace.glsl for a directional light with one tile.
#extension GL_GOOGLE_include_directive : require
#define S3D_CAST_LAMP 0
#define S3D_CAST_TILED 0
#include "masktrace.glsl"
