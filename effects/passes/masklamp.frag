#version 440
// masktrace.glsl for a point or spot light.
#extension GL_GOOGLE_include_directive : require
#define S3D_CAST_LAMP 1
#define S3D_CAST_TILED 1
#include "masktrace.glsl"
