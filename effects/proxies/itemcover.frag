// Adds a node's 2D items to the alpha only, which is above 0 all over their rectangle: see effects/inscene/items.glsl.
#include "castervaryings.glsl"

void MAIN()
{
    FRAGCOLOR = vec4(0.0, 0.0, 0.0, (1.0 + 254.0 * texture(s3dBaseMap, s3dUvs.xy).a) / 255.0);
}
