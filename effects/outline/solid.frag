// An opaque caster of an outline.
#include "../proxies/meshvaryings.glsl"
#include "surface.glsl"

void MAIN()
{
    FRAGCOLOR = s3dSurfaceHere(s3dRounding(s3dFromEye, s3dWorldNormal), inked ? 1.0 : 0.0, 1.0);
}
