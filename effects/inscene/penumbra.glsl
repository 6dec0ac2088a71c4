// Percentage-closer soft shadows (PCSS) for shadowmap.glsl. A "gap" is a blocker's nearness minus the receiver's.

float s3dCastTapPairs(float sigma)
{
    return floor(clamp(6.0 + 1.3 * sigma, 7.0, 48.0));
}

// Softens `sharp`, the hard shadow at `texel`. `biased` is the receiver's biased nearness, `slope` is its gradient per
// texel, and `ownGap` is the gap to a blocker directly above the point, or 0 if there is none.
float s3dCastSoftened(float sharp, mat4 tile, S3dPlace place, vec2 texel, vec2 slope, float biased, float ownGap,
                  bool wantsSoft)
{
    // S3D_CAST_SIGMA converts a gap into the σ of its Gaussian penumbra, in the face's coordinates.
    vec2 offAxis = place.across * s3dCastPerspective;
    float slant = sqrt(1.0 + dot(offAxis, offAxis));
    float perGap = s3dCastSigmaPerGap * slant;
#define S3D_CAST_SIGMA(gap) (perGap * (gap) / (place.perUnit + s3dCastPerspective * (gap)))
    float texelsPerUnit = max(abs(tile[0].x), abs(tile[0].y)) * slant;

    // The nearby silhouettes bound the gap: x is their step in nearness, and y is their casters' nearness.
#if S3D_CAST_MASKED
    vec2 edges = textureLod(s3dCastMask, texel * s3dCastMaskMap.xy + s3dCastMaskMap.zw, 0.0).rg;
#else
    vec2 edges = vec2(2.0, 1.0);
#endif
    // A blocker directly above limits the penumbra, even if a higher one is nearby.
    float maxGap = min(ownGap > 0.0 ? 1.5 * ownGap : max(1.0 - place.nearness, 0.0), 1.3 * edges.x);
    float edgeGap = edges.y - biased;
    // A sloping receiver's own silhouette is a little nearer than the point, but must not give it a penumbra.
    float ownRise = edges.x > 3.0 * edgeGap
                  ? 1.5 * min(S3D_CAST_SIGMA(maxGap), 8.0 / texelsPerUnit) * length(place.slope) : 0.0;
    maxGap = ownGap > 0.0 ? maxGap : clamp(4.0 * (edgeGap - ownRise), 0.0, maxGap);
    bool soft = wantsSoft && S3D_CAST_SIGMA(maxGap) * texelsPerUnit > 0.3;

    // If the silhouettes step down onto this receiver, they give a noise-free gap. Otherwise, unless `ownGap` is known,
    // a blocker search finds the gap. The search and the filter share one loop, so that a software renderer can leave
    // it early. Both sample a golden-ratio spiral in opposite pairs, rotating by 180° / φ from pair to pair.
    float guess = clamp(edgeGap, 0.0, maxGap);
    bool translucent = tile[3].y > 0.0; // only such a tile has a rounding error
    float trust = translucent ? float(guess > 0.0) : smoothstep(0.5, 0.8, edgeGap / max(edges.x, 1e-9));
    float tapGap = ownGap > 0.0 ? ownGap : maxGap;
    bool searches = trust < 1.0 && ownGap <= 0.0;
    float sigma = S3D_CAST_SIGMA(searches ? maxGap : mix(tapGap, guess, trust));
    float pairs = searches ? 6.0 : s3dCastTapPairs(sigma * texelsPerUnit);
    mat2 toTexels = mat2(tile[0].x, 0.0, 0.0, tile[0].y) * (mat2(1.0) + outerProduct(offAxis, offAxis) / (1.0 + slant));
    // A blocker too low for its penumbra to reach from the tap is the receiver or touches it, and is ignored. Under a
    // higher blocker the limit is a fixed slope instead, since that blocker may hide the rest of the low one.
    float coneSlope = place.perUnit * (ownGap > 0.0 ? 0.7 : 0.2 / s3dCastSigmaPerGap);
    // An R2 low-discrepancy pattern rotates the spiral in each half texel, so that a thin caster leaves no streaks.
    vec2 cell = mod(floor(2.0 * place.across * tile[0].xy), 256.0);
    float angle = 3.14159 * fract(dot(cell, vec2(0.7548777, 0.5698403)));
    vec2 dir = vec2(cos(angle), sin(angle));
    float pair = soft ? 0.5 : 1e3;
    vec2 sum = vec2(0.0);
    while (pair < pairs) {
        float t = pair / pairs;
        // The filter's radii follow a 2D Gaussian (importance sampling), so all taps have the same weight.
        float radius = sigma * (searches ? 2.4 * t : sqrt(t) * (1.414 + t * (0.5 + t * t * 0.85)));
        vec2 offset = toTexels * (dir * radius);
        float coneBias = radius * coneSlope;
        for (int side = 0; side < 2; ++side) {
            vec2 tap = floor(texel + offset) + 0.5;
            vec2 caster = s3dCasterAt(tap, tile[2]);
            float casterGap = caster.x - biased;
            float weight = float(casterGap > max(dot(tap - texel, slope), 0.0) + coneBias) * caster.y;
            sum += vec2(weight, weight * casterGap);
            offset = -offset;
        }
        dir = vec2(-0.3624 * dir.x - 0.9320 * dir.y, 0.9320 * dir.x - 0.3624 * dir.y);
        pair += 1.0;
        if (searches && pair > pairs) {
            // The search ends with the mean gap, or with the silhouettes' gap if every tap missed a thin caster.
            tapGap = (sum.y + 0.02 * guess) / (sum.x + 0.02);
            sigma = S3D_CAST_SIGMA(mix(tapGap, guess, trust));
            soft = sigma * texelsPerUnit > 0.3;
            pairs = s3dCastTapPairs(sigma * texelsPerUnit);
            pair = soft ? 0.5 : 1e3;
            sum = vec2(0.0);
            searches = false;
        }
    }
    return soft ? mix(sharp, sum.x / (2.0 * pairs), smoothstep(0.3, 0.8, sigma * texelsPerUnit)) : sharp;
}
