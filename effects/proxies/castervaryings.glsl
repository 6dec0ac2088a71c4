// The outputs of caster.vert and items.vert.
#include "../lib/alphavaryings.glsl"
VARYING float s3dHandedness; // negative if the model is mirrored, which swaps its front and back; 0 for a 2D item
