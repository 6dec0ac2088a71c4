// The surface of a receiver's proxy. With S3D_CUT_OUT, the proxy applies the alpha test of the receiver's material.
#include "../proxies/meshvaryings.glsl"
#if S3D_CUT_OUT
#include "../lib/alpha.glsl"
#endif
#include "shadowmap.glsl"

S3dSurface s3dReceiver()
{
    vec3 right = dFdx(s3dFromEye);
    vec3 up = dFdy(s3dFromEye);
    vec3 facet = normalize(cross(normalize(right), normalize(up))) * FRAMEBUFFER_Y_UP;
    float side = dot(s3dWorldNormal, facet);
    // A multisampled pixel's centre can lie outside the triangle, where the extrapolated normal is too long and wrong.
    bool trusted = abs(side) > 0.01 && dot(s3dWorldNormal, s3dWorldNormal) < 1.02;
    vec3 normal = trusted ? normalize(s3dWorldNormal * side) : facet;
    float curvature = max(length(dFdx(s3dWorldNormal)) / length(right), length(dFdy(s3dWorldNormal)) / length(up));
    return S3dSurface(s3dFromEye + CAMERA_POSITION, right, up, facet, normal, curvature);
}

float s3dCutOutAlpha()
{
#if S3D_CUT_OUT
    return float(s3dPassesAlphaTest());
#else
    return 1.0;
#endif
}
