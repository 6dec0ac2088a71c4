// The last step of every shadow's shader in the scene: opacity, fog and the view's colour conversion.
#include "../materials/color.glsl"
#include "../lib/depth.glsl"
#include "ownview.glsl"
#if S3D_UNDER_ITEMS
#include "items.glsl"
#endif

// The first column of s3dFog holds the start, end, curve and density of the depth fog, and the second the height fog's.
float s3dFogTransmittance(vec3 position)
{
    vec2 from = vec2(s3dFog[0].x, s3dFog[1].x);
    vec2 to = vec2(s3dFog[0].y, s3dFog[1].y);
    vec2 along = clamp((vec2(distance(position, CAMERA_POSITION), position.y) - from) / (to - from), 0.0, 1.0);
    along = max(along * along * (3.0 - 2.0 * along), 1e-9);
    vec2 fog = pow(along, vec2(s3dFog[0].z, s3dFog[1].z)) * vec2(s3dFog[0].w, s3dFog[1].w);
    return 1.0 - max(fog.x, fog.y);
}

// `shade` is premultiplied sRGB.
vec4 s3dSceneOutput(vec4 shade, vec3 position)
{
#ifdef S3D_PLAIN_VIEW
    return shade * s3dOpacity;
#else
    return s3dUnshadedOutput(shade * (s3dOpacity * s3dFogTransmittance(position)));
#endif
}
