// Reads the scene's cast shadows from S3D_MASKS screen-space shadow masks: see module/inscene/castmask.h.
#include "../lib/depth.glsl"

vec4 s3dMasked = vec4(0.0); // the share of its light that each mask blocks at this fragment

// A mask has one surface per texel, but a multisampled pixel may hold several. Of the 3 x 3 texels at the viewport
// position `share`, this takes a texel on the fragment's own plane. Returns 0 for a model that is not a receiver.
float s3dMaskAt(sampler2D mask, vec2 share, vec2 depthPerShare, float pixelDepth)
{
    vec2 size = vec2(textureSize(mask, 0));
    vec2 slope = depthPerShare / size;
    vec2 place = share * size;
    float close = 0.25 * (abs(slope.x) + abs(slope.y)) + 0.25 * pixelDepth + 4e-7;
    vec2 best = vec2(8.0 * close, 0.0);
    vec2 offset = vec2(0.0);
    for (int i = 0; i < 9 && best.x > close; ++i) {
        vec2 texel = clamp(floor(place) + offset, vec2(0.0), size - 1.0);
        vec4 found = texelFetch(mask, ivec2(texel), 0);
        float miss = abs(s3dUnpackDepth(found) - FRAGCOORD.z - dot(texel + 0.5 - place, slope));
        best = miss < best.x ? vec2(miss, found.a) : best;
        offset = i == 0 ? vec2(1.0, 0.0) : i == 4 ? vec2(1.0) : vec2(-offset.y, offset.x);
    }
    return best.y;
}

void s3dReadMasks()
{
    vec4 clip = VIEWPROJECTION_MATRIX * vec4(VAR_WORLD_POSITION, 1.0);
    vec2 share = s3dViewportShare(clip);
    vec2 sharePerPixel = vec2(dFdx(share.x), dFdy(share.y));
    vec2 depthPerShare = vec2(dFdx(FRAGCOORD.z), dFdy(FRAGCOORD.z)) / sharePerPixel;
    // pixelDepth is the change in depth over a distance of one pixel's width.
    float perUnit = abs(PROJECTION_MATRIX[2][3] == 0.0 ? PROJECTION_MATRIX[2][2] : PROJECTION_MATRIX[3][2] / clip.w);
    float pixelDepth = perUnit * 2.0 * abs(sharePerPixel.y / PROJECTION_MATRIX[1][1]) / (1.0 - NEAR_CLIP_VALUE);
    s3dMasked.x = s3dMaskAt(s3dMask0, share, depthPerShare, pixelDepth);
#if S3D_MASKS > 1
    s3dMasked.y = s3dMaskAt(s3dMask1, share, depthPerShare, pixelDepth);
#endif
#if S3D_MASKS > 2
    s3dMasked.z = s3dMaskAt(s3dMask2, share, depthPerShare, pixelDepth);
#endif
#if S3D_MASKS > 3
    s3dMasked.w = s3dMaskAt(s3dMask3, share, depthPerShare, pixelDepth);
#endif
}

// Qt does not tell a shader which light it is shading, so a mask is matched to its light by direction.
float s3dLetThroughBy(vec4 light, float blocked, vec3 toLight, bool isLamp)
{
    vec3 way = isLamp ? normalize(light.xyz - VAR_WORLD_POSITION) : light.xyz;
    return light.w == (isLamp ? 2.0 : 1.0) && distance(way, toLight) < 0.002 ? 1.0 - blocked : 1.0;
}

float s3dLetThrough(vec3 toLight, bool isLamp)
{
    float through = s3dLetThroughBy(s3dMaskLight0, s3dMasked.x, toLight, isLamp);
#if S3D_MASKS > 1
    through = min(through, s3dLetThroughBy(s3dMaskLight1, s3dMasked.y, toLight, isLamp));
    through = min(through, s3dLetThroughBy(s3dMaskLight2, s3dMasked.z, toLight, isLamp));
    through = min(through, s3dLetThroughBy(s3dMaskLight3, s3dMasked.w, toLight, isLamp));
#endif
    return through;
}
