// The antialiased hard edge of a cast shadow in the scene, at the full resolution of the view.

// Returns how much a texel blocks, whose casters count if they are nearer than `least`. Of a soft shadow, only the
// casters that are close to the receiver have a hard edge. `gap` becomes that of the lowest caster that counts.
float s3dCastHardTap(S3dSpot spot, vec2 texel, float least, out float gap)
{
    vec3 casters = s3dCastersAt(texel);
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
// Unless `wanted`, one tap must do. `toEye` is a step of a few pixels towards the camera, in the scene.
float s3dCastHardEdge(mat4 tile, S3dPlace place, S3dSpot spot, S3dSurface surface, vec3 toEye, bool wanted)
{
    mat3 toFace = place.toFace;
    mat3 steps = mat3(toFace * surface.right, toFace * surface.up, toFace * toEye);
    vec2 ray = place.across * float(S3D_CAST_LAMP);
    vec2 scale = tile[0].xy * place.perLength;
    vec2 footprint = max(abs(steps[0].xy - ray * steps[0].z), abs(steps[1].xy - ray * steps[1].z)) * abs(scale);
    // At a grazing angle to the light, the plane would rise above the casters if the taps were far apart.
    vec2 steepLimit = 12.0 * spot.texelDepth / (abs(spot.slope) + spot.texelDepth);
    // No tap leaves the tile.
    vec2 centre = clamp(spot.texel, spot.bounds.xy + 1.5, spot.bounds.zw - 1.5);
    vec2 room = min(centre - spot.bounds.xy, spot.bounds.zw - centre);
    vec2 spacing = max(min(min(footprint - 1.5, 0.6 * footprint), min(steepLimit, 0.66 * room)), 1.0);
    vec2 perSpacing = 1.0 / spacing;
    vec2 eyeOffset = clamp((steps[2].xy - ray * steps[2].z) * scale, -room, room);
    float eyeRise = 0.5 * (abs(spot.slope.x) + abs(spot.slope.y)) - steps[2].z * place.perUnit * place.perLength;
    // A wall that stands on the receiver rises by about this much at most, for each texel from its foot.
    vec2 wallRise = min(3.0 * spot.texelDepth + abs(spot.slope), 6.0 * spot.texelDepth);
    float wallStep = max(wallRise.x * spacing.x, wallRise.y * spacing.y);

    wanted = wanted && spot.covered;
    vec2 sum = vec2(0.0);
    vec2 range = vec2(1.0, 0.0); // the least and the most that any tap blocks
    vec2 gaps = vec2(1e9, 0.0); // the least and the greatest of the taps that rise above the receiver
    vec2 cell = vec2(1.5, 0.5);
    float tap = 0.0;
    float block;
    // A software renderer runs the body of every loop once, so that has only the taps that nearly every pixel needs.
    do {
        bool isEyeTap = tap == 16.0;
        for (int i = 0; i < (S3D_CAST_SOFT != 0 ? 1 : 4); ++i) {
            vec2 texel = floor(centre + (isEyeTap ? eyeOffset : spacing * cell));
            vec2 offset = texel - (centre - 0.5);
            float rise = isEyeTap ? eyeRise : dot(offset, spot.slope);
            float gap;
            block = s3dCastHardTap(spot, texel, spot.biased + rise, gap);
            // A tap that may have found a wall counts for little, or the wall's foot would get a dark line. One that
            // barely rises has found the receiver's own curve, and is lit.
            bool rises = gap > 0.0 && !isEyeTap;
            float sure = rises ? min(gap / (dot(abs(offset), wallRise) + 0.3 * wallStep), 1.0) : 1.0;
            block *= min(16.0 * sure, 1.0);
            float weight = s3dCastTapWeight(offset * perSpacing) * max(sure * sure * sure, 1.0 - 16.0 * sure);
            sum += vec2(block, 1.0) * (isEyeTap ? 0.0 : weight);
            range = isEyeTap ? range : vec2(min(range.x, block), max(range.y, block));
            gaps = rises ? vec2(min(gaps.x, gap), max(gaps.y, gap)) : gaps;
            cell = vec2(-cell.y, cell.x);
            ++tap;
        }
        cell = tap == 4.0 ? vec2(0.5) : tap == 8.0 ? vec2(1.5, -0.5) : tap == 12.0 ? vec2(1.5) : cell;
    } while (wanted && tap < (gaps.x < wallStep && range.y > 0.0 && place.curved < 1.0 ? 17.0 : range.y - range.x > 0.03 ? 16.0 : 4.0));

    // The filter is wider than a pixel, to even out the texels' steps. More contrast makes the edge crisp again.
    float contrast = clamp(1.7 - 0.3 * min(footprint.x, footprint.y), 1.1, 1.4);
    // On a curved receiver, a faint shadow comes from outer taps that have met the receiver itself.
    float mean = mix(range.y, sum.x / sum.y, 1.0 + 0.25 * place.curved);
    float blocked = clamp(mix(0.5 * (range.x + range.y), mean, contrast), range.x, range.y);
    // At a wall's foot, the taps and even the pixel's centre can lie on both sides of the wall. One more tap, which is
    // moved towards the camera, tells on which side the pixel is seen. On a curved receiver it would leave specks.
    vec2 likeWall = clamp(vec2(2.5, 3.0) - vec2(2.5, 0.5) * gaps / wallStep, 0.0, 1.0);
    // That tap would pass over a low caster. Such a caster is no wall, since it blocks every tap or all by the same gap.
    float isUneven = range.x < 0.5 * range.y ? clamp(4.5 - 5.0 * gaps.x / max(gaps.y, 1e-20), 0.0, 1.0) : 0.0;
    blocked = mix(blocked, block, tap > 16.0 ? likeWall.x * likeWall.y * isUneven * (1.0 - place.curved) : 0.0);
    return !spot.covered ? 0.0 : wanted ? blocked : block;
}
