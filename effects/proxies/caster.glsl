// Shared by solid.frag and alpha.frag. casters.frag explains the channels, and CasterRules.qml the uniforms.
#include "../lib/depth.glsl"
#include "castervaryings.glsl"

// Returns the value for the depth test: lowest for the farthest front face if `keepsFarthest`, else for the nearest face.
float s3dDepthRank(float z, bool facing)
{
    return keepsFarthest ? (facing ? 0.0 : 0.45) + 0.45 * (1.0 - z) : 0.9 * z;
}

// The red and green of an opaque caster. The weight favours the winner of the depth test, so that multisampling does
// not invent a depth between two casters on their common edge.
vec2 s3dWeightedDepth(float depth)
{
    return -vec2(depth, 1.0) * exp2(-2.0 - 8.0 * (keepsFarthest ? 1.0 - depth : depth));
}
