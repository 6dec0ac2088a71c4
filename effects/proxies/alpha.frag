// A caster that reproduces the alpha of a user's material, or of a node's 2D items.
#include "alphacaster.glsl"

void MAIN()
{
}

void POST_PROCESS()
{
    COLOR_SUM = s3dAlphaCaster(s3dCasterAlpha());
}
