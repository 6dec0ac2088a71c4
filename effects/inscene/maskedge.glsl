// Antialiases the hard edge of a cast shadow on a ToonMaterial, for shadowmap.glsl.

// Four PCF taps leave a ragged edge between two flat colours. Where the four `corners` disagree, this takes 24 taps,
// in opposite pairs on a golden-ratio Vogel spiral. Its disc is a little wider than both the pixel and a texel.
float s3dCastEdge(vec4 corners, mat4 tile, S3dPlace place, vec2 texel, vec2 slope, float biased)
{
    mat2 disc = mat2(place.pixel[0] * tile[0].xy, place.pixel[1] * tile[0].xy);
    disc[0] *= clamp(0.75 * length(disc[0]), 1.1, 24.0) / max(length(disc[0]), 1e-6);
    disc[1] *= clamp(0.75 * length(disc[1]), 1.1, 24.0) / max(length(disc[1]), 1e-6);
    bool atEdge = corners != corners.yzwx;
    float maxAlpha = max(max(corners.x, corners.y), max(corners.z, corners.w));
    vec2 dir = vec2(1.0, 0.0);
    float sum = 0.0;
    float tap = atEdge ? 0.0 : 24.0;
    do {
        vec2 offset = floor(texel + disc * dir * sqrt((floor(0.5 * tap) + 0.5) / 12.0)) + 0.5 - texel;
        vec2 caster = s3dCasterAt(texel + offset, tile[2]);
        // This slope bias ignores a wall that meets the receiver, and the receiver's own next triangle.
        float rise = 1.5 * place.perUnit * length(offset / tile[0].xy) + 0.5 * abs(dot(offset, slope));
        sum += caster.x > biased + dot(offset, slope) + rise ? caster.y : 0.0;
        dir = fract(0.5 * tap) > 0.0 ? vec2(0.3624 * dir.x + 0.9320 * dir.y, 0.3624 * dir.y - 0.9320 * dir.x) : -dir;
    } while (++tap < 24.0);
    // Up to three stray taps, blocked or lit, do not change the result.
    return atEdge ? clamp((sum - 3.0 * maxAlpha) / 18.0, 0.0, maxAlpha) : corners.x;
}
