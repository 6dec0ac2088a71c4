// The colours of a Node's 2D items, as casters of a tinted outline.
#include "../proxies/castervaryings.glsl"
#include "nearness.glsl"

void MAIN()
{
    vec4 color = texture(s3dBaseMap, s3dUvs.xy);
    if (color.a < 0.5)
        discard;
    FRAGCOLOR = vec4(color.rgb / color.a, s3dNearness());
}
