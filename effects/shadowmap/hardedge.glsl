// The antialiased hard edge of a cast shadow in the scene, at the full resolution of the view.

// Returns how much a texel blocks, whose casters count if they are nearer than `least`. Of a soft shadow, only the
// casters that are close to the receiver have a hard edge. `gap` becomes that of the lowest caster that counts.
float s3dCastHardTap(S3dSpot spot, vec2 texel, float least, out float gap)
{
    vec3 casters = s3dCastersAt(texel, spot.bounds);
#if S3D_CAST_SOFT
    float lowest = casters.y > least ? casters.y : casters.x;
    gap = lowest - least;
    return gap > 0.0 ? casters.z * s3dHardShare(lowest - spot.biased, spot.softGap) : 0.0;
#else
    gap = casters.x - least;
    return gap > 0.0 ? casters.z : 0.0;
#endif
}

// A bell curve that ends two units from the centre.
float s3dCastTapWeight(vec2 offset)
{
    vec2 sides = max(1.0 - 0.25 * offset * offset, 0.0);
    float root = sides.x * sides.y * sides.x * sides.y;
    return root * root;
}

// Percentage-closer filtering (PCF) of 4 x 4 texels, which lie farther apart where the pixel covers several. The first
// four taps meet every row and column, and the others are taken only where those differ.
// `toEye` is a step of a few pixels towards the camera, in the scene.
float s3dCastHardEdge(mat4 tile, S3dPlace place, S3dSpot spot, S3dSurface surface, vec3 toEye)
{
    mat3 toFace = place.toFace;
    mat3 steps = mat3(toFace * surface.right, toFace * surface.up, toFace * toEye);
    vec2 ray = place.across * float(S3D_CAST_LAMP);
    vec2 scale = tile[0].xy * place.perLength;
    vec2 footprint = max(abs(steps[0].xy - ray * steps[0].z), abs(steps[1].xy - ray * steps[1].z)) * abs(scale);
    vec2 spacing = clamp(min(footprint - 1.5, 0.6 * footprint), 1.0, 12.0);
    vec2 perSpacing = 1.0 / spacing;

    vec4 gaps, blocks, weights;
    vec2 cell = vec2(1.5, 0.5);
    for (int tap = 0; tap < 4; ++tap) {
        vec2 offset = floor(spot.texel + spacing * cell) + 0.5 - spot.texel;
        float gap;
        blocks[tap] = s3dCastHardTap(spot, spot.texel + offset, spot.biased + dot(offset, spot.slope), gap);
        gaps[tap] = gap;
        weights[tap] = s3dCastTapWeight(offset * perSpacing);
        cell = vec2(-cell.y, cell.x);
    }
    vec2 sum = vec2(dot(blocks, weights), dot(weights, vec4(1.0)));
    float low = min(min(blocks.x, blocks.y), min(blocks.z, blocks.w));
    float high = max(max(blocks.x, blocks.y), max(blocks.z, blocks.w));

    // At the foot of a wall, the pixel's centre may lie behind the wall while its visible part lies in front. One tap
    // that is moved towards the camera then replaces all the others.
    float span = dot(spacing, 5.0 * spot.texelDepth + 3.0 * abs(spot.slope));
    float maxGap = max(max(gaps.x, gaps.y), max(gaps.z, gaps.w));
    bool atWall = maxGap > 0.0 && maxGap < span && any(lessThan(gaps, vec4(0.1 * span)));
    vec2 eyeOffset = (steps[2].xy - ray * steps[2].z) * scale;
    float eyeRise = 0.5 * (abs(spot.slope.x) + abs(spot.slope.y)) - steps[2].z * place.perUnit * place.perLength;

    float taps = atWall ? 1.0 : high - low > 0.03 && spot.covered ? 12.0 : 0.0;
    float blocked = sum.x / sum.y;
    float contrast = clamp(1.7 - 0.3 * min(footprint.x, footprint.y), 1.1, 1.4);
    cell = vec2(0.5);
    for (float tap = 0.0; tap < taps; ++tap) {
        vec2 offset = floor(spot.texel + (atWall ? eyeOffset : spacing * cell)) + 0.5 - spot.texel;
        // This slope bias ignores a wall that meets the receiver, and the receiver's own next triangle.
        float plane = dot(offset, spot.slope);
        float rise = plane + 0.5 * abs(plane) + dot(abs(offset), spot.texelDepth);
        float gap;
        float block = s3dCastHardTap(spot, spot.texel + offset, spot.biased + (atWall ? eyeRise : rise), gap);
        sum += vec2(block, 1.0) * s3dCastTapWeight(offset * perSpacing);
        // The filter is wider than a pixel, to even out the texels' steps. More contrast makes the edge crisp again.
        float middle = 0.5 * (low + high);
        blocked = atWall ? block : clamp(middle + contrast * (sum.x / sum.y - middle), low, high);
        cell = tap == 3.0 ? vec2(1.5, -0.5) : tap == 7.0 ? vec2(1.5) : vec2(-cell.y, cell.x);
    }
    return spot.covered ? blocked : 0.0;
}
