// The penumbra of a cast shadow in the scene. Rays are traced from the receiver through the two layers of the shadow
// map, towards a light whose directions are Gaussian. Each step of a ray covers three times the gaps of the last, and
// takes one tap. So each caster is blurred by its own gap, and a caster can only add to the rays that are blocked.
#ifndef S3D_PENUMBRA_GLSL
#define S3D_PENUMBRA_GLSL

// The rays come in opposite pairs, numbered along a spiral. Neighbouring pixels can share one set of rays.
struct S3dRays
{
    float first; // this pixel's first pair
    float stride; // how many pixels share the set
    float pairs; // how many pairs this pixel takes
    bool probing; // whether the rays cover the light's whole disc evenly, to find out where there is a penumbra
    float expected; // if the first pair finds this share of the light blocked, the other pairs are not traced
    bool blurred; // whether the result will be blurred as the mask is, which is then taken off the rays' own spread
};

struct S3dPenumbra
{
    // The share of the light that is left by the hard edge; by that and the narrow penumbras; and by all casters.
    vec3 left;
    float leastWide; // the least σ among the penumbras that are not narrow, in pixels
};

// A ray on its way through the map.
struct S3dRay
{
    vec2 start; // in texels from the spot
    float clear; // the gap up to which the ray is known to be free
    float gap; // the gap of the caster that has stopped it, or 0
    float opacity; // that caster's
};

#endif

// Takes one tap at `tapGap`, for the casters whose gaps are in `range`. `way` is in texels per unit of gap.
void s3dCastStep(inout S3dRay ray, S3dSpot spot, vec2 way, float tapGap, vec2 range)
{
    vec2 offset = floor(spot.texel + ray.start + way * tapGap) + 0.5 - spot.texel;
    vec3 casters = s3dCastersAt(clamp(spot.texel + offset, spot.bounds.xy, spot.bounds.zw));
    vec2 gaps = casters.xy - spot.biased - dot(ray.start, spot.slope);
    offset -= ray.start;
    // What rises less than this is the receiver itself, or the foot of a wall.
    float ground = max(dot(offset, spot.slope), 0.0) + min(dot(abs(offset), spot.texelDepth), 0.2 * tapGap);
    float least = max(ray.clear, ground);
    float lowest = gaps.y > least ? gaps.y : gaps.x;
    bool hits = lowest > least && lowest <= range.y && ray.gap == 0.0;
    ray.gap = hits ? lowest : ray.gap;
    ray.opacity = hits ? casters.z : ray.opacity;
    // Under both layers the map shows nothing, and close under one the ray may cross it before the next tap. In both
    // cases, that tap must look for the casters of this step too.
    ray.clear = gaps.y > range.y ? ray.clear : gaps.x > range.y && gaps.x < 3.0 * range.y ? range.x : range.y;
}

S3dPenumbra s3dCastTrace(mat4 tile, S3dPlace place, S3dSurface surface, S3dRays rays)
{
    S3dSpot spot = s3dCastSpotIn(tile, place);
    vec2 scale = tile[0].xy * (s3dCastSigmaPerGap / place.perUnit);
#if S3D_CAST_LAMP
    // The light's disc is square to the ray. Its axes do not depend on the cube's face, or the seams would show.
    vec3 ray = vec3(place.across, 1.0);
    vec3 side = normalize(cross(ray, s3dToFace(vec3(0.48, 0.6, 0.64), place.face)) + 1e-9);
    mat2x3 disc = mat2x3(side * length(ray), cross(ray, side));
#endif
    float maxGap = tile[3].w - spot.biased;
    float blurGap = rays.blurred ? 0.92 * spot.softGap : 0.0;
    // The rays start all along the pixel's longer side, or thin shadows would alias where the view foreshortens them.
    bool isWide = dot(surface.right, surface.right) > dot(surface.up, surface.up);
    vec3 longer = place.toFace * (isWide ? surface.right : surface.up);
    float stretch = max(length(longer) * place.perLength / place.pixel, 1.0);
    vec2 starts = (longer.xy - place.across * (longer.z * float(S3D_CAST_LAMP))) * tile[0].xy * place.perLength
                * ((rays.blurred ? 1.0 : 0.5) * (1.0 - 1.0 / (stretch * stretch)));
    float pixelsPerGap = 1.8 / (spot.softGap * stretch);
    float total = rays.stride * rays.pairs;
    // These two steps, of the angle and of the ranges, were searched for the least error across a straight edge.
    const float turn = 3.14159265 * 0.3012;
    const float shift = 0.1137;
    vec2 heading = vec2(cos(turn * rays.first), sin(turn * rays.first));
    vec2 rotation = vec2(cos(turn * rays.stride), sin(turn * rays.stride));

    vec3 lost = vec3(0.0);
    float count = 0.0;
    float leastWide = 1e3;
    // The test is at the top, since Mesa 22's Vulkan driver loses the last round's results if it is at the bottom.
    float pair = spot.covered && maxGap > 0.0 ? rays.first : total;
    while (pair < total) {
        // A tap is up to √3 times too near or too far for its caster. Together with that error, which differs from ray
        // to ray, these radii are those of a Gaussian.
        float quantile = (pair + 0.5) / total;
        vec2 aim = heading * sqrt(quantile) * (rays.probing ? 2.6 : 1.7 + 0.3 * quantile * quantile * quantile);
#if S3D_CAST_LAMP
        vec3 toDisc = disc * aim;
        vec2 way = (toDisc.xy - place.across * toDisc.z) * scale;
#else
        vec2 way = aim * scale;
#endif
        float rise = 1.2 * dot(way, spot.slope);
        vec2 start = starts * (2.0 * fract(0.5 + 0.4045 * pair) - 1.0);
        S3dRay one = S3dRay(start, 0.0, 0.0, 0.0);
        S3dRay other = S3dRay(-start, 0.0, 0.0, 0.0);

        vec2 range = vec2(0.0, 0.7 * spot.softGap * exp2(1.585 * fract(0.5 + shift * pair)));
        do {
            float middle = range.y * range.y / 3.0;
            float tapGap = sqrt(max(middle - blurGap * blurGap, 0.22 * blurGap * blurGap));
            range.y = range.y > 700.0 * spot.softGap ? 2.0 : range.y;
#if S3D_CAST_LAMP
            // A lamp's rays spread by the softness as they leave the caster, so the receiver sees a smaller angle.
            vec2 lengths = 1.0 / max(1.0 + tapGap / place.perUnit + vec2(-1.0, 1.0) * (toDisc.z * s3dCastSigmaPerGap), 0.3);
#else
            vec2 lengths = vec2(1.0);
#endif
            // A ray that would go below the receiver's horizon is bent up.
            lengths /= max(vec2(rise, -rise) * lengths, 1.0);
            s3dCastStep(one, spot, way * lengths.x, tapGap, range);
            s3dCastStep(other, spot, -way * lengths.y, tapGap, range);
            range = vec2(range.y, 3.0 * range.y);
        } while (range.x < maxGap && min(one.gap, other.gap) == 0.0);

        vec2 gaps = vec2(one.gap, other.gap);
        vec2 opacity = vec2(one.opacity, other.opacity);
        vec2 sigmas = gaps * pixelsPerGap / (1.0 + gaps * (float(S3D_CAST_LAMP) / place.perUnit));
        // The hard edge always leaves some light, so that the umbra is solid whatever that edge makes of it.
        vec2 hard = min(vec2(s3dHardShare(gaps.x, spot.softGap), s3dHardShare(gaps.y, spot.softGap)), 0.99);
        vec2 narrow = clamp(3.0 - 0.5 * sigmas, 0.0, 1.0);
        lost += vec3(dot(opacity, hard), dot(opacity, max(narrow, hard)), opacity.x + opacity.y);
        count += 2.0;
        leastWide = min(leastWide, min(narrow.x < 1.0 ? sigmas.x : 1e3, narrow.y < 1.0 ? sigmas.y : 1e3));
        heading = heading * rotation.x + vec2(-heading.y, heading.x) * rotation.y;
        pair += lost.z == rays.expected * count ? total : rays.stride;
    }
    return S3dPenumbra(1.0 - lost / max(count, 1.0), leastWide);
}

S3dPenumbra s3dCastPenumbraAt(S3dPlace place, S3dSurface surface, S3dRays rays)
{
    S3dPenumbra penumbra = s3dCastTrace(S3D_CAST_OPAQUE_TILE(place), place, surface, rays);
#if S3D_CAST_TRANSLUCENT
    S3dPenumbra glass = s3dCastTrace(S3D_CAST_TRANSLUCENT_TILE(place), place, surface, rays);
    penumbra = S3dPenumbra(penumbra.left * glass.left, min(penumbra.leastWide, glass.leastWide));
#endif
    return penumbra;
}
