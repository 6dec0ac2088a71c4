// The sharp edge of a cast shadow on a ToonMaterial: a part of shadowmap.glsl.

// Between two flat colours, four taps would leave the edge ragged. So where those `corners` disagree, this takes 24 on a
// disc that is a little wider than the pixel, and than a texel.
float s3dEvenEdge(vec4 corners, mat4 tile, S3dPlace place, vec2 texel, vec2 slope, float least)
{
    mat2 disc = mat2(place.pixel[0] * tile[0].xy, place.pixel[1] * tile[0].xy);
    disc[0] *= clamp(0.75 * length(disc[0]), 1.1, 24.0) / max(length(disc[0]), 1e-6);
    disc[1] *= clamp(0.75 * length(disc[1]), 1.1, 24.0) / max(length(disc[1]), 1e-6);
    bool atEdge = corners != corners.yzwx;
    float most = max(max(corners.x, corners.y), max(corners.z, corners.w));
    vec2 way = vec2(1.0, 0.0);
    float sum = 0.0;
    float turn = atEdge ? 0.0 : 24.0;
    do {
        vec2 offset = floor(texel + disc * way * sqrt((floor(0.5 * turn) + 0.5) / 12.0)) + 0.5 - texel;
        vec2 caster = s3dCasterAt(texel + offset, tile[2]);
        // What rises no faster than this from beside the point is a wall that meets it, or its own next triangle.
        float rise = 1.5 * place.perUnit * length(offset / tile[0].xy) + 0.5 * abs(dot(offset, slope));
        sum += caster.x > least + dot(offset, slope) + rise ? caster.y : 0.0;
        // Round a spiral, in opposite pairs.
        way = fract(0.5 * turn) > 0.0 ? vec2(0.3624 * way.x + 0.9320 * way.y, 0.3624 * way.y - 0.9320 * way.x) : -way;
    } while (++turn < 24.0);
    // A few stray taps are no shadow.
    return atEdge ? clamp((sum - 3.0 * most) / 18.0, 0.0, most) : corners.x;
}
