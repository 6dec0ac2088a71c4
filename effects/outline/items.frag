// A Node's 2D items, as casters of an outline.
#include "surface.glsl"

VARYING vec4 uvs;
VARYING float vertexAlpha;
VARYING float handedness;

void MAIN()
{
    FRAGCOLOR = s3dSurfaceHere(0.0, 1.0);
    if (texture(baseMap, uvs.xy).a < 0.5)
        discard;
}
