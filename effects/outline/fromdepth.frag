// The effect of an outline's view that holds a user's material. Encodes that material's pixels as surface.glsl does.
#define S3D_IN_EFFECT
#include "surface.glsl"

float s3dDepthAt(vec2 offset)
{
    float z = texelFetch(DEPTH_TEXTURE, ivec2(clamp(INPUT_UV + offset / INPUT_SIZE, 0.0, 0.99999) * vec2(textureSize(DEPTH_TEXTURE, 0))), 0).r;
    return z < 1.0 ? (z - toBuffer.x) / toBuffer.y : -1e3;
}

// Returns the depth's slope: the smaller one-sided difference, which stays on the same surface.
float s3dSlopeAlong(vec2 axis, float here)
{
    float ahead = s3dDepthAt(axis) - here;
    float back = here - s3dDepthAt(-axis);
    float slope = abs(ahead) < abs(back) ? ahead : back;
    return abs(slope) < 1.0 ? slope : 0.0;
}

void MAIN()
{
    vec4 color = texelFetch(INPUT, ivec2(INPUT_UV * vec2(textureSize(INPUT, 0))), 0);
    float depth = s3dDepthAt(vec2(0.0));
    vec2 slope = vec2(s3dSlopeAlong(vec2(1.0, 0.0), depth), s3dSlopeAlong(vec2(0.0, down), depth));
    FRAGCOLOR = color.r < 0.0 ? color : depth > -1.0 ? s3dPackSurface(depth, slope, 0.0, 1.0, 0.0) : vec4(0.0);
}
