// The surface of a receiver's proxy. With S3D_CUT_OUT, the proxy applies the alpha test of the receiver's material.
#include "../proxies/meshvaryings.glsl"
#if S3D_CUT_OUT
#include "../lib/alpha.glsl"
#endif
#include "lookup.glsl"

S3dSurface s3dReceiver()
{
    return s3dSurfaceAt(CAMERA_POSITION, s3dFromEye, s3dWorldNormal);
}

float s3dCutOutAlpha()
{
#if S3D_CUT_OUT
    return float(s3dPassesAlphaTest());
#else
    return 1.0;
#endif
}
