// Reads a receiver's penumbra from the screen-space mask: see PenumbraMask.qml. s3dCastCone.zw is the share of the
// mask that the view covers.

// Returns the share of the light that the penumbra blocks, or -1 if the mask has not seen this surface; and a number that
// is positive if a hard edge may be near.
vec2 s3dCastMaskAt(S3dSurface surface, bool wanted)
{
    mat4 toClip = VIEWPROJECTION_MATRIX;
    vec4 clip = toClip * vec4(surface.position, 1.0);
    vec2 uv = (clip.xy / clip.w * vec2(0.5, -0.5 * NDC_Y_UP) + 0.5) * s3dCastCone.zw;
    vec4 found = textureLod(s3dCastMask, uv, 0.0);

    vec3 wRow = vec3(toClip[0].w, toClip[1].w, toClip[2].w);
    bool perspective = wRow != vec3(0.0);
    float zScale = 1.0 / (1.0 - NEAR_CLIP_VALUE);
    float key = s3dDepthKey(perspective, clip.w, (clip.z - NEAR_CLIP_VALUE) * zScale);
    vec3 gradient = perspective ? wRow * (key / clip.w) : vec3(toClip[0].z, toClip[1].z, toClip[2].z) * (1024.0 * zScale);
    float perPixel = abs(dot(gradient, surface.right)) + abs(dot(gradient, surface.up));
    vec2 size = vec2(textureSize(s3dCastMask, 0));
    float tolerance = key * s3dKeyTolerance(size.y);

    float signature = s3dCameraSignature(CAMERA_POSITION, vec3(toClip[0].x, toClip[1].x, toClip[2].x));
    float slack = 0.002 + dot(abs(CAMERA_POSITION), vec3(3e-7));
    wanted = wanted && abs(found.z - signature) < slack;
    bool fits = abs(found.y - key) < tolerance + 0.3 * perPixel;

    // At a silhouette, the filter has mixed two surfaces. This takes those of the four nearest texels that lie on the
    // right one, or else of the eight around them.
    vec2 texel = uv * size;
    vec2 sum = vec2(0.0);
    vec2 cell = vec2(0.5);
    float tap = 0.0;
    bool isBehind = (abs(found.y) > key) == perspective;
    bool isHidden;
    do {
        vec2 centre = floor(texel + cell) + 0.5;
        vec2 near = texelFetch(s3dCastMask, ivec2(clamp(centre, vec2(0.0), size - 1.0)), 0).xy;
        vec2 weights = max(1.0 - abs(centre - texel), 0.02);
        float miss = abs(abs(near.y) - key) / (tolerance + (tap < 4.0 ? 1.0 : 2.0) * perPixel);
        // A facet that faces away from the light serves only where no other does.
        sum += vec2(near.x, 1.0) * (weights.x * weights.y * max(3.0 - miss, 0.0) * (near.y > 0.0 ? 1.0 : -1e-9 * sign(near.y)));
        cell = tap == 3.0 ? vec2(1.5, 0.5) : tap == 7.0 ? vec2(1.5, -0.5) : vec2(-cell.y, cell.x);
        // A fragment that lies behind an unbroken surface will be drawn over, so it is not worth a search.
        isHidden = tap == 0.0 && isBehind && miss > 3.0 && near.y != 0.0 && abs(near.y - found.y) < 2.0 * tolerance;
        ++tap;
#if S3D_SHADOWS > 4
    // The time that Mesa's software renderer takes to compile a shader grows exponentially with the loops in it. With
    // many shadows, this one therefore has a fixed count, so that it is unrolled.
    } while (tap < 4.0);
#else
    } while (wanted && !fits && !isHidden && tap < (sum.y > 1e-7 || isBehind ? 4.0 : 12.0));
#endif
    return !wanted ? vec2(-1.0, 1.0) : fits ? found.xw : sum.y > 0.0 ? vec2(sum.x / sum.y, found.w) : vec2(-1.0, !isHidden);
}
