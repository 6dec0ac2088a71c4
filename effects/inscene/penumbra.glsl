// The penumbra of a cast shadow in the scene: a part of shadowmap.glsl.

float s3dPairsFor(float sigma)
{
    return floor(clamp(6.0 + 1.3 * sigma, 7.0, 48.0));
}

// Softens `sharp`, the shadow at `texel`. What is nearer than `least` there casts, `slope` is that of the receiver for
// each texel, and `ownGap` is the gap to what casts right on the point, or 0.
float s3dSoftened(float sharp, mat4 tile, S3dPlace place, vec2 texel, vec2 slope, float least, float ownGap, bool wanted)
{
    // From a gap in nearness to its penumbra's σ, in units across the face.
    vec2 slanted = place.across * s3dPerspective;
    float slant = sqrt(1.0 + dot(slanted, slanted));
    float perGap = s3dSigmaPerGap * slant;
#define S3D_SIGMA(gap) (perGap * (gap) / (place.perUnit + s3dPerspective * (gap)))
    float texelsPerUnit = max(abs(tile[0].x), abs(tile[0].y)) * slant;

    // Only a silhouette before the receiver has a penumbra. The receiver's own are a little nearer where it slopes.
    vec2 edges = textureLod(s3dEdges, texel * s3dEdgesMap.xy + s3dEdgesMap.zw, 0.0).rg;
    // What is right above the point is no softer for what is higher beside it.
    float widest = min(ownGap > 0.0 ? 1.5 * ownGap : max(1.0 - place.nearness, 0.0), 1.3 * edges.x);
    float above = edges.y - least;
    float ownRise = edges.x > 3.0 * above ? 1.5 * min(S3D_SIGMA(widest), 8.0 / texelsPerUnit) * length(place.slope) : 0.0;
    widest = ownGap > 0.0 ? widest : clamp(4.0 * (above - ownRise), 0.0, widest);
    bool soft = wanted && S3D_SIGMA(widest) * texelsPerUnit > 0.3;
#if S3D_LEAVES_EARLY
    if (!soft && sharp + s3dFormShade <= 0.0)
        discard;
#endif

    // If those silhouettes lie right over this receiver, they tell the gap, and smoothly. Among its own and those behind
    // it, a first round of taps must find the gap. The second draws the penumbra. Both go round a spiral, in opposite
    // pairs. It is one loop, which a software renderer leaves as soon as it can.
    float guess = clamp(above, 0.0, widest);
    float trust = tile[3].y > 0.0 ? float(guess > 0.0) : smoothstep(0.5, 0.8, above / max(edges.x, 1e-9));
    float found = ownGap > 0.0 ? ownGap : widest;
    bool searches = trust < 1.0 && ownGap <= 0.0;
    float sigma = S3D_SIGMA(searches ? widest : mix(found, guess, trust));
    float pairs = searches ? 6.0 : s3dPairsFor(sigma * texelsPerUnit);
    mat2 toTexels = mat2(tile[0].x, 0.0, 0.0, tile[0].y) * (mat2(1.0) + outerProduct(slanted, slanted) / (1.0 + slant));
    // What is too near to the receiver to throw a penumbra as far as a tap is the receiver, or something that meets it.
    // Under a higher caster it counts all the same, since that may hide the rest of it.
    float steepness = place.perUnit * (ownGap > 0.0 ? 0.7 : 0.2 / s3dSigmaPerGap);
    // Each place turns the spiral its own way, so that a thin caster leaves no streaks.
    vec2 cell = mod(floor(2.0 * place.across * tile[0].xy), 256.0);
    float angle = 3.14159 * fract(dot(cell, vec2(0.7548777, 0.5698403)));
    vec2 way = vec2(cos(angle), sin(angle));
    float turn = soft ? 0.5 : 1e3;
    vec2 sum = vec2(0.0);
    while (turn < pairs) {
        float part = turn / pairs;
        // Radii that are spread as a Gaussian's.
        float radius = sigma * (searches ? 2.4 * part : sqrt(part) * (1.414 + part * (0.5 + part * part * 0.85)));
        vec2 offset = toTexels * (way * radius);
        float cone = radius * steepness;
        for (int side = 0; side < 2; ++side) {
            vec2 tap = floor(texel + offset) + 0.5;
            vec2 caster = s3dCasterAt(tap, tile[2]);
            float before = caster.x - least;
            float counts = float(before > max(dot(tap - texel, slope), 0.0) + cone) * caster.y;
            sum += vec2(counts, counts * before);
            offset = -offset;
        }
        way = vec2(-0.3624 * way.x - 0.9320 * way.y, 0.9320 * way.x - 0.3624 * way.y);
        turn += 1.0;
        if (searches && turn > pairs) {
            // The taps can miss a thin caster, which the silhouettes still tell of.
            found = (sum.y + 0.02 * guess) / (sum.x + 0.02);
            sigma = S3D_SIGMA(mix(found, guess, trust));
            soft = sigma * texelsPerUnit > 0.3;
            pairs = s3dPairsFor(sigma * texelsPerUnit);
            turn = soft ? 0.5 : 1e3;
            sum = vec2(0.0);
            searches = false;
        }
    }
    return soft ? mix(sharp, sum.x / (2.0 * pairs), smoothstep(0.3, 0.8, sigma * texelsPerUnit)) : sharp;
}
