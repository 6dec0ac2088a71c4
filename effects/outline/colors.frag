// The base colour of a caster of a tinted outline, in sRGB.
#include "../proxies/castervaryings.glsl"
#include "kept.glsl"
#include "nearness.glsl"

vec3 s3dColor;

void MAIN()
{
    vec4 texel = hasColorMap ? texture(colorMap, s3dMapCoordinates(colorUv, s3dUvs)) : vec4(1.0);
    s3dColor = plainColor * (colorChannel < 0 ? texel.rgb : vec3(texel[max(colorChannel, 0)]));
    s3dColor *= hasVertexColors ? pow(max(VAR_COLOR.rgb, 0.0), vec3(1.0 / 2.2)) : vec3(1.0);
}

void POST_PROCESS()
{
    if (!s3dIsKept())
        discard;
    COLOR_SUM = vec4(s3dColor, s3dNearness());
    // Glass lies at the back, since the lines behind it take the colours of their own casters.
    gl_FragDepth = s3dAlphaOf(DIFFUSE.a / max(s3dVertexAlpha, 1e-6)) < 0.99 ? s3dPushedBack() : FRAGCOORD.z;
}
