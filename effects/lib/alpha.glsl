// The base alpha of a user's material, and its alpha test. BaseAlphaSlot.qml provides the uniforms.
#include "alphavaryings.glsl"
#include "uv.glsl"

#define s3dColorAlpha s3dAlphaTest.x
#define s3dCutoff s3dAlphaTest.y // negative if the material has no alpha test
#define s3dUsesMap s3dAlphaTest.z
#define s3dUsesVertexAlpha s3dAlphaTest.w

float s3dMapAlpha()
{
    return mix(1.0, texture(s3dBaseMap, s3dMapCoordinates(s3dBaseUv, s3dUvs)).a, s3dUsesMap);
}

float s3dAlphaWithoutMap()
{
    return s3dColorAlpha * mix(1.0, s3dVertexAlpha, s3dUsesVertexAlpha);
}

bool s3dPassesAlphaTest()
{
    return s3dAlphaWithoutMap() * s3dMapAlpha() >= s3dCutoff;
}
