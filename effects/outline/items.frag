// A Node's 2D items, as casters of an outline.
#include "../proxies/castervaryings.glsl"
#include "surface.glsl"

void MAIN()
{
    FRAGCOLOR = s3dSurfaceHere(0.0, inked ? 1.0 : 0.0, 1.0);
    if (texture(s3dBaseMap, s3dUvs.xy).a < 0.5)
        discard;
}
