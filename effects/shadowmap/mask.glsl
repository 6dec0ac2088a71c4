// Reads a receiver's penumbra from the screen-space mask: see PenumbraMask.qml. s3dCastCone.zw is the share of the
// mask that the view covers.

// Returns the share of the light that the penumbra blocks, or -1 if the mask has not seen this surface; and a number that
// is positive if a hard edge may be near. The filter is bilinear over those texels that lie on the receiver's surface.
vec2 s3dCastMaskAt(vec3 position, bool wanted)
{
    mat4 toClip = VIEWPROJECTION_MATRIX;
    vec2 size = vec2(textureSize(s3dCastMask, 0));
    vec2 onScreen = (toClip * vec4(position, 1.0)).xy * FRAGCOORD.w;
    vec2 texel = (onScreen * vec2(0.5, -0.5 * NDC_Y_UP) + 0.5) * s3dCastCone.zw * size - 0.5;
    vec2 corner = clamp(floor(texel), vec2(0.0), size - 2.0);
    vec2 share = clamp(texel - corner, 0.01, 0.99);

    bool perspective = PROJECTION_MATRIX[2][3] != 0.0;
    float key = s3dKeyCode(s3dDepthKey(perspective, FRAGCOORD.w, FRAGCOORD.z));
    float perMiss = 1.0 / (S3D_CODES_PER_SHARE * s3dKeyTolerance(size.y) + fwidth(key));

    vec3 sum = vec3(0.0);
    bool isHidden = true;
    vec4 found;
    for (int i = 0; i < 4; ++i) {
        found = texelFetch(s3dCastMask, ivec2(corner) + ivec2(i % 2, i / 2), 0);
        S3dMaskTexel near = s3dUnpackMask(found);
        float miss = (near.key - key) * perMiss;
        float weight = (i % 2 == 0 ? 1.0 - share.x : share.x) * (i < 2 ? 1.0 - share.y : share.y);
        sum += vec3(near.left, near.isHard, 1.0) * (weight * near.weight * clamp(3.0 - abs(miss), 0.0, 1.0));
        isHidden = isHidden && near.key > 0.5 && (perspective ? miss : -miss) > 3.0;
    }
    float signature = s3dCameraSignature(CAMERA_POSITION, vec3(toClip[0].x, toClip[1].x, toClip[2].x));
    wanted = wanted && abs(found.a - signature) < 0.005 + dot(abs(CAMERA_POSITION), vec3(6e-7));

    // A thin part can lie in none of the four texels, and then takes the eight around them. A fragment that lies behind
    // all four will nearly always be drawn over, so it is not worth that. Nor is it in a shader with many shadows, since
    // the time that Mesa's software renderer takes to compile one grows exponentially with its loops.
#if S3D_SHADOWS <= 4
    if (wanted && !isHidden && sum.z < 1e-7) {
        vec2 cell = vec2(1.5, 0.5);
        float tap = 0.0;
        do {
            ivec2 place = ivec2(clamp(corner + 1.0 + cell, vec2(0.0), size - 1.0));
            S3dMaskTexel near = s3dUnpackMask(texelFetch(s3dCastMask, place, 0));
            float fit = clamp(3.0 - 0.6 * abs(near.key - key) * perMiss, 0.0, 1.0);
            sum += vec3(near.left, near.isHard, 1.0) * (near.weight * fit);
            cell = tap == 3.0 ? vec2(1.5, -0.5) : vec2(-cell.y, cell.x);
        } while (++tap < 8.0);
    }
#endif
    return wanted && sum.z > 0.0 ? vec2(1.0 - sum.x / sum.z, sum.y) : vec2(-1.0, !wanted || !isHidden);
}
