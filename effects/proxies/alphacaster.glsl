// The pixel of a caster that reproduces the alpha of a user's material, or of a node's 2D items.
#include "../lib/alpha.glsl"
#include "caster.glsl"

float s3dCasterAlpha()
{
    float alpha = s3dCutoff >= 0.0 ? float(s3dPassesAlphaTest()) : s3dAlphaWithoutMap() * s3dMapAlpha();
    return alpha * opacity * (opacityBias + dot(texture(opacityMap, s3dMapCoordinates(opacityUv, s3dUvs)), opacityChannel));
}

// Returns the colour, and writes the depth.
vec4 s3dAlphaCaster(float alpha)
{
    if (alpha < 0.002)
        discard;

    float depth = s3dLinearDepth(FRAGCOORD.z, nearOverFar);
    bool facing = s3dHandedness == 0.0 || gl_FrontFacing == ((s3dHandedness > 0.0) != flipped);
    if (blended) {
        // Blended casters hide nothing. Their depths are averaged, favouring the face that solid.frag would keep.
        float weight = alpha * (facing ? 1.0 : 1.0 / 64.0) * (keepsFarthest ? 1.0 / 16.0 : exp2(-2.0 - 6.0 * depth));
        gl_FragDepth = 0.0;
        return vec4(-weight * depth, -weight, facing || twoSided ? vec2(0.0, alpha) : vec2(alpha, 0.0));
    }
    // A fragment that is not opaque loses the depth test to every fragment with more alpha.
    float rank = s3dDepthRank(FRAGCOORD.z, facing);
    gl_FragDepth = alpha > 0.98 ? rank : 0.999 - 0.09 * alpha + 0.0003 * rank;
    return vec4(s3dWeightedDepth(depth), 0.0, alpha);
}
