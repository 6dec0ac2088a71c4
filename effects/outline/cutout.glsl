// A caster of an outline that is alpha-tested or translucent, or has a width map.
#include "kept.glsl"
#include "surface.glsl"

// Returns the colour, and writes the depth. `fade` is the opacity of the caster's nodes.
vec4 s3dCutOutSurface(float rounding, float fade)
{
    bool kept = s3dIsKept();
    float alpha = s3dAlphaOf(fade);
    float width = hasWidthMap ? texture(widthMap, s3dMapCoordinates(widthUv, s3dUvs)).r : 1.0;
    vec4 surface = s3dSurfaceHere(rounding, inked ? alpha : 0.0, width);
    if (!kept || alpha < (inked ? 0.008 : 0.5))
        discard;
    // A faint caster is pushed to the back, so that it hides no lines and is outlined only where no other caster is.
    gl_FragDepth = alpha < 0.5 ? s3dPushedBack() : FRAGCOORD.z;
    return surface;
}
