// The alpha of an outline's caster. Its edge is at the cutoff, or where a map's alpha is one half.
#include "../lib/alpha.glsl"

bool s3dIsKept()
{
    float ofMap = opacityBias + dot(texture(opacityMap, s3dMapCoordinates(opacityUv, s3dUvs)), opacityChannel);
    return (s3dCutoff >= 0.0 ? s3dPassesAlphaTest() : s3dMapAlpha() >= 0.5) && ofMap >= 0.5;
}

// Returns the fragment's depth behind every other caster's, in its order among those that are pushed back too.
float s3dPushedBack()
{
    return mix(FRAGCOORD.z, 1.0, 63.0 / 64.0);
}

// `fade` is the opacity of the caster's nodes.
float s3dAlphaOf(float fade)
{
    return (s3dCutoff >= 0.0 || !blended ? 1.0 : s3dAlphaWithoutMap()) * opacity * fade;
}
