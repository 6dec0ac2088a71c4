// A caster of an outline that has holes or is translucent. Its edge is where its maps are half clear.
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
    // Qt has put the opacity of the nodes into the alpha of its sum.
    float alpha = s3dCutoff >= 0.0 || !blended ? 1.0 : s3dAlphaWithoutMap();
    alpha *= opacity * DIFFUSE.a / max(s3dVertexAlpha, 1e-6);
    COLOR_SUM = s3dSurfaceHere(s3dRounding(VAR_WORLD_POSITION, VAR_WORLD_NORMAL), alpha);
    if (!kept || alpha < 0.008)
        discard;
    // What is faint hides no lines, and has its own only where no other caster is.
    gl_FragDepth = alpha < 0.5 ? mix(FRAGCOORD.z, 1.0, 63.0 / 64.0) : FRAGCOORD.z;
}
