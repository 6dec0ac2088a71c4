// An alpha-tested or translucent caster of an outline. Its edge is at the cutoff, or where a map's alpha is one half.
#include "../lib/alpha.glsl"
#include "../proxies/castervaryings.glsl"
#include "surface.glsl"

void MAIN()
{
}

void POST_PROCESS()
{
    bool kept = (s3dCutoff >= 0.0 ? s3dPassesAlphaTest() : s3dMapAlpha() >= 0.5)
             && opacityBias + dot(texture(opacityMap, s3dMapCoordinates(opacityUv, s3dUvs)), opacityChannel) >= 0.5;
    float alpha = s3dCutoff >= 0.0 || !blended ? 1.0 : s3dAlphaWithoutMap();
    // Qt has multiplied the diffuse alpha by the nodes' opacity and the vertex alpha; only the opacity is wanted.
    alpha *= opacity * DIFFUSE.a / max(s3dVertexAlpha, 1e-6);
    COLOR_SUM = s3dSurfaceHere(s3dRounding(VAR_WORLD_POSITION, VAR_WORLD_NORMAL), inked ? alpha : 0.0);
    if (!kept || alpha < (inked ? 0.008 : 0.5))
        discard;
    // A faint caster is pushed to the back, so that it hides no lines and is outlined only where no other caster is.
    gl_FragDepth = alpha < 0.5 ? mix(FRAGCOORD.z, 1.0, 63.0 / 64.0) : FRAGCOORD.z;
}
