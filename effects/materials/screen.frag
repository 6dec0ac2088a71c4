// Paints a screen shadow's amount with a fill. s3dAxis.xy is the camera's axis in texels, and zw the texels per px.
#include "shade.glsl"

VARYING vec2 s3dTexel;

void MAIN()
{
    float amount = dot(texture(s3dAmount, s3dTexel * s3dAmountMap.xy + s3dAmountMap.zw), s3dChannel);
    vec2 pixel = (s3dTexel - s3dAxis.xy) / s3dAxis.zw;
    FRAGCOLOR = s3dShade(s3dScreenPoint(amount, pixel, (s3dOrigin - s3dAxis.xy) / s3dAxis.zw), s3dPlain);
}
