// The outputs that the vertex shader of every proxy has.
#include "skinweights.glsl"
VARYING vec4 s3dUvs;
VARYING float s3dVertexAlpha;
