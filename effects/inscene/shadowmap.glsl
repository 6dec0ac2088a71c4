// Looks a receiver up in the shadow map of a cast shadow in the scene. module/inscene/mapplan.h plans the map's tiles,
// which are cascades or cube faces. "Nearness" is reversed depth: 0 at the map's far plane and 1 at its near plane.
//   s3dCastMap       the atlas of tiles: 24 bits of nearness in the colour, and 1 minus the caster's opacity in the alpha
//   s3dCastMask     the silhouettes whose penumbra can reach each texel: see effects/passes/mappenumbra.frag
//   s3dCastToLight   from the scene to the light's space
//   tile[0]      the scale (xy) and the offset (zw) from a face's coordinates to the atlas's texels
//   tile[1], [2] the corners of the area in which receivers use the tile, and of the whole tile, in texels
//   tile[3]      the cube face; the rounding error of the nearness (0 if opaque); the least nearness that it covers
// S3D_CAST_TILES is 1 or 6. S3D_CAST_TRANSLUCENT adds six tiles for translucent casters, and S3D_CAST_SOFT adds the penumbra.
// s3dCastSigmaPerGap is the shadow's softness: the penumbra's σ per unit of distance from blocker to receiver.

// A point's nearness is the scale times its z, or with perspective the scale over its z, plus the offset.
#define s3dCastScale s3dCastToNearness.x
#define s3dCastOffset s3dCastToNearness.y
#define s3dCastPerspective s3dCastToNearness.z // 1 for a point or spot light, else 0

// S3D_CAST_REACH is the distance of the four PCF taps from a pixel's centre: in pixels, and its minimum in texels.
#ifdef S3D_IS_MASK
#define S3D_CAST_REACH vec2(0.55, 0.8)
#else
#define S3D_CAST_REACH vec2(0.4, 0.5)
#endif

S3dPlace s3dCastPlaceOf(S3dSurface surface, float pixel)
{
    bool perspective = s3dCastPerspective > 0.0;
    vec3 point = (s3dCastToLight * vec4(surface.position, 1.0)).xyz;
#if S3D_CAST_TILES > 1
    vec3 size = abs(point);
    float face = size.z >= max(size.x, size.y) ? step(point.z, 0.0)
               : size.x >= size.y ? 2.0 + step(point.x, 0.0) : 4.0 + step(point.y, 0.0);
    face = perspective ? face : 0.0;
#else
    float face = s3dCastTile0[3].x;
#endif
    mat3 toFace = mat3(s3dToFace(s3dCastToLight[0].xyz, face), s3dToFace(s3dCastToLight[1].xyz, face), s3dToFace(s3dCastToLight[2].xyz, face));
    point = s3dToFace(point, face);
    float invZ = perspective ? 1.0 / max(point.z, 1e-20) : 1.0;
    vec3 ray = vec3(point.xy * (invZ * s3dCastPerspective), 1.0);
    mat3x2 toAcross = mat3x2(1.0, 0.0, 0.0, 1.0, -ray.xy) * toFace * invZ;
    vec3 facet = toFace * surface.facet;
    float facing = min(dot(facet, ray), -0.02);
    float perUnit = abs(s3dCastScale) * invZ;

    vec3 toEye = 3.5 * pixel * normalize(PROJECTION_MATRIX[2][3] == 0.0 ? -CAMERA_DIRECTION : CAMERA_POSITION - surface.position);
    vec3 magnitude = abs(surface.position);
    return S3dPlace(point.xy * invZ, face, s3dCastScale * (perspective ? invZ : point.z) + s3dCastOffset, perUnit,
                    facet.xy * (perUnit / facing),
                    mat2(toAcross * surface.right, toAcross * surface.up),
                    min(abs(toAcross * surface.right) + abs(toAcross * surface.up), 16.0 * pixel * invZ),
                    vec3(toAcross * toEye, -(toFace * toEye).z * perUnit * invZ),
                    3e-7 + 6e-7 * (magnitude.x + magnitude.y + magnitude.z) * perUnit * invZ);
}

// Returns the nearness and the opacity of the caster in a texel of the map.
vec2 s3dCasterAt(vec2 texel, vec4 bounds)
{
    texel = clamp(texel, bounds.xy, bounds.zw);
    vec4 found = texelFetch(s3dCastMap, ivec2(texel.x, s3dCastMapRows.x * texel.y + s3dCastMapRows.y), 0);
    return vec2(s3dUnpackNearness(found), 1.0 - found.a);
}

#if S3D_CAST_SOFT
#include "penumbra.glsl"
#endif

#ifdef S3D_IS_MASK
#include "maskedge.glsl"
#endif

// Returns the share of the light that a tile's casters block. Each tap is compared with the receiver's plane at that
// tap (receiver-plane depth bias), so the constant bias in `biased` is only a fraction of a texel.
float s3dCastBlocked(mat4 tile, S3dPlace place, bool wantsSoft)
{
    vec2 texel = place.across * tile[0].xy + tile[0].zw;
    vec2 perTexel = 1.0 / tile[0].xy;
    vec2 slope = place.slope * perTexel;
    vec2 texelDepth = abs(perTexel) * place.perUnit; // a texel's width and height, as nearness
    float biased = place.nearness + 0.1 * min(texelDepth.x, texelDepth.y) + 0.03 * (abs(slope.x) + abs(slope.y)) + place.error + tile[3].y;

    // Bilinear percentage-closer filtering (PCF) of the four nearest texels, or of four near the pixel's corners.
    vec2 reach = max(S3D_CAST_REACH.x * place.footprint * abs(tile[0].xy), S3D_CAST_REACH.y);
    vec2 first = floor(texel - reach) + 0.5;
    vec2 last = floor(texel + reach) + 0.5;
    vec2 weight = (texel - first) / max(last - first, 1.0);
    vec4 upper = vec4(s3dCasterAt(first, tile[2]), s3dCasterAt(vec2(last.x, first.y), tile[2]));
    vec4 lower = vec4(s3dCasterAt(vec2(first.x, last.y), tile[2]), s3dCasterAt(last, tile[2]));
    vec4 gaps = vec4(upper.xz, lower.xz) - biased - (vec2(first.x, last.x).xyxy - texel.x) * slope.x
              - (vec2(first.y, last.y).xxyy - texel.y) * slope.y;
    vec4 blocks = vec4(greaterThan(gaps, vec4(0.0))) * vec4(upper.yw, lower.yw);
    float maxGap = max(max(gaps.x, gaps.y), max(gaps.z, gaps.w));
    bool covered = s3dCovers(tile, place);
#ifdef S3D_IS_MASK
    float sharp = covered ? s3dCastEdge(blocks, tile, place, texel, slope, biased) : 0.0;
#else
    // At the foot of a wall, the pixel's centre may lie behind the wall while its visible part lies in front. One tap
    // that is moved towards the camera then replaces all four.
    vec2 span = (last - first) * (4.0 * texelDepth + 2.0 * abs(slope));
    bool atWall = maxGap > 0.0 && maxGap < span.x + span.y && any(lessThan(gaps, vec4(0.1 * (span.x + span.y))));
    vec2 eyeTap = s3dCasterAt(texel + place.toEye.xy * tile[0].xy, tile[2]);
    blocks = atWall ? vec4(eyeTap.x > biased + place.toEye.z + 0.5 * (abs(slope.x) + abs(slope.y)) ? eyeTap.y : 0.0) : blocks;
    vec2 rows = mix(blocks.xz, blocks.yw, weight.x);
    float sharp = covered ? mix(rows.x, rows.y, weight.y) : 0.0;
#endif
#if S3D_CAST_SOFT
    return s3dCastSoftened(sharp, tile, place, texel, slope, biased, sharp > 0.002 ? maxGap : 0.0, wantsSoft && covered);
#else
    return sharp;
#endif
}
