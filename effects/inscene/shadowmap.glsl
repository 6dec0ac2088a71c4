// Looks a receiver up in the shadow map of a cast shadow in the scene. module/inscene/mapplan.h plans the map's tiles,
// which are cascades or cube faces. "Nearness" is reversed depth: 0 at the map's far plane and 1 at its near plane.
//   s3dShadowMap       the atlas of tiles: 24 bits of nearness in the colour, and 1 minus the caster's opacity in the alpha
//   s3dEdges     the silhouettes whose penumbra can reach each texel: see effects/passes/mappenumbra.frag
//   s3dToLight   from the scene to the light's space
//   tile[0]      the scale (xy) and the offset (zw) from a face's coordinates to the atlas's texels
//   tile[1], [2] the corners of the area in which receivers use the tile, and of the whole tile, in texels
//   tile[3]      the cube face; the rounding error of the nearness (0 if opaque); the least nearness that it covers
// S3D_TILES is 1 or 6. S3D_TRANSLUCENT adds six tiles for translucent casters, and S3D_SOFT adds the penumbra.
// s3dSigmaPerGap is the shadow's softness: the penumbra's σ per unit of distance from blocker to receiver.

// A point's nearness is the scale times its z, or with perspective the scale over its z, plus the offset.
#define s3dNearnessScale s3dToNearness.x
#define s3dNearnessOffset s3dToNearness.y
#define s3dPerspective s3dToNearness.z // 1 for a point or spot light, else 0

// Unshadowed fragments may be discarded, unless a fill's derivatives, a mask or the translucent tiles need them.
// S3D_TAP_REACH is the distance of the four PCF taps from a pixel's centre: in pixels, and its minimum in texels.
#ifdef S3D_IS_MASK
#define S3D_DISCARDS_EARLY 0
#define S3D_TAP_REACH vec2(0.55, 0.8)
#else
#define S3D_DISCARDS_EARLY (!S3D_HAS_FILL && !S3D_TRANSLUCENT)
#define S3D_TAP_REACH vec2(0.4, 0.5)
#endif

// A fragment of a receiver, in the scene's space.
struct S3dSurface
{
    vec3 position;
    vec3 right; // the step to the next pixel on the right
    vec3 up;
    vec3 facet; // the triangle's normal, on the visible side
    vec3 normal; // the shading normal
    float curvature; // per unit along the surface, so that the viewing angle does not change it
};

// A fragment of a receiver, projected onto a face of the shadow map.
struct S3dPlace
{
    vec2 across; // the face's coordinates: x and y, or with perspective x / z and y / z
    float face;
    float nearness;
    float perUnit; // the change in nearness over a depth as long as one unit of `across`
    vec2 slope; // the gradient of the receiver's nearness, per unit of `across`
    mat2 pixel; // the two sides of the screen pixel
    vec2 footprint; // the size of the screen pixel's bounding box
    vec3 toEye; // a step of a few pixels towards the camera, in `across` and nearness
    float error; // the floating-point error of the nearness
};

// Rotates a vector from the light's space into a cube face's, as LightSpace::toFace() does.
vec3 s3dToFace(vec3 v, float face)
{
    float side = 1.0 - 2.0 * mod(face, 2.0);
    return face < 2.0 ? vec3(side * v.x, v.y, side * v.z)
         : face < 4.0 ? vec3(-side * v.z, v.y, side * v.x) : vec3(v.x, -side * v.z, side * v.y);
}

S3dPlace s3dPlaceOf(S3dSurface surface, float pixel)
{
    bool perspective = s3dPerspective > 0.0;
    vec3 point = (s3dToLight * vec4(surface.position, 1.0)).xyz;
#if S3D_TILES > 1
    vec3 size = abs(point);
    float face = size.z >= max(size.x, size.y) ? step(point.z, 0.0)
               : size.x >= size.y ? 2.0 + step(point.x, 0.0) : 4.0 + step(point.y, 0.0);
    face = perspective ? face : 0.0;
#else
    float face = s3dTile0[3].x;
#endif
    mat3 toFace = mat3(s3dToFace(s3dToLight[0].xyz, face), s3dToFace(s3dToLight[1].xyz, face), s3dToFace(s3dToLight[2].xyz, face));
    point = s3dToFace(point, face);
    float invZ = perspective ? 1.0 / max(point.z, 1e-20) : 1.0;
    vec3 ray = vec3(point.xy * (invZ * s3dPerspective), 1.0);
    mat3x2 toAcross = mat3x2(1.0, 0.0, 0.0, 1.0, -ray.xy) * toFace * invZ;
    vec3 facet = toFace * surface.facet;
    float facing = min(dot(facet, ray), -0.02);
    float perUnit = abs(s3dNearnessScale) * invZ;

    vec3 toEye = 3.5 * pixel * normalize(PROJECTION_MATRIX[2][3] == 0.0 ? -CAMERA_DIRECTION : CAMERA_POSITION - surface.position);
    vec3 magnitude = abs(surface.position);
    return S3dPlace(point.xy * invZ, face, s3dNearnessScale * (perspective ? invZ : point.z) + s3dNearnessOffset, perUnit,
                    facet.xy * (perUnit / facing),
                    mat2(toAcross * surface.right, toAcross * surface.up),
                    min(abs(toAcross * surface.right) + abs(toAcross * surface.up), 16.0 * pixel * invZ),
                    vec3(toAcross * toEye, -(toFace * toEye).z * perUnit * invZ),
                    3e-7 + 6e-7 * (magnitude.x + magnitude.y + magnitude.z) * perUnit * invZ);
}

bool s3dCovers(mat4 tile, S3dPlace place)
{
    vec2 texel = place.across * tile[0].xy + tile[0].zw;
    return tile[3].x == place.face && place.nearness > tile[3].z && all(greaterThan(texel, tile[1].xy)) && all(lessThan(texel, tile[1].zw));
}

mat4 s3dTileFor(S3dPlace place, mat4 first, mat4 second, mat4 third, mat4 fourth, mat4 fifth, mat4 sixth)
{
    mat4 tile = s3dCovers(fifth, place) ? fifth : sixth;
    tile = s3dCovers(fourth, place) ? fourth : tile;
    tile = s3dCovers(third, place) ? third : tile;
    tile = s3dCovers(second, place) ? second : tile;
    return s3dCovers(first, place) ? first : tile;
}

// Returns the nearness and the opacity of the caster in a texel of the map.
vec2 s3dCasterAt(vec2 texel, vec4 bounds)
{
    texel = clamp(texel, bounds.xy, bounds.zw);
    vec4 found = texelFetch(s3dShadowMap, ivec2(texel.x, s3dShadowMapRows.x * texel.y + s3dShadowMapRows.y), 0);
    return vec2(s3dUnpackNearness(found), 1.0 - found.a);
}

#if S3D_SOFT
#include "penumbra.glsl"
#endif

#ifdef S3D_IS_MASK
#include "maskedge.glsl"
#endif

// Returns the share of the light that a tile's casters block. Each tap is compared with the receiver's plane at that
// tap (receiver-plane depth bias), so the constant bias in `biased` is only a fraction of a texel.
float s3dBlocked(mat4 tile, S3dPlace place, bool wantsSoft)
{
    vec2 texel = place.across * tile[0].xy + tile[0].zw;
    vec2 perTexel = 1.0 / tile[0].xy;
    vec2 slope = place.slope * perTexel;
    vec2 texelDepth = abs(perTexel) * place.perUnit; // a texel's width and height, as nearness
    float biased = place.nearness + 0.1 * min(texelDepth.x, texelDepth.y) + 0.03 * (abs(slope.x) + abs(slope.y)) + place.error + tile[3].y;

    // Bilinear percentage-closer filtering (PCF) of the four nearest texels, or of four near the pixel's corners.
    vec2 reach = max(S3D_TAP_REACH.x * place.footprint * abs(tile[0].xy), S3D_TAP_REACH.y);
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
    float sharp = covered ? s3dAntialiasedEdge(blocks, tile, place, texel, slope, biased) : 0.0;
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
#if S3D_SOFT
    return s3dSoftened(sharp, tile, place, texel, slope, biased, sharp > 0.002 ? maxGap : 0.0, wantsSoft && covered);
#else
    return sharp;
#endif
}

struct S3dLighting
{
    float blocked; // the share of the light that casters block
    float inCone; // a spot light's falloff, or 1
    float facing; // N·L
    float bend; // the change of the normal across one pixel
};

S3dLighting s3dLightingAt(S3dSurface surface)
{
    vec3 toLight = s3dPerspective > 0.0 ? -(s3dToLight * vec4(surface.position, 1.0)).xyz : vec3(0.0, 0.0, -1.0);
    toLight = normalize(toLight);
    float inCone = smoothstep(s3dCone.x, s3dCone.y, -toLight.z);
    toLight = toLight * mat3(s3dToLight);
    float facing = dot(surface.normal, toLight);
    float pixel = sqrt(min(dot(surface.right, surface.right), dot(surface.up, surface.up)));
    float bend = surface.curvature * pixel;

    // A normal offset near the terminator, where the facets of a curved mesh would shadow each other in steps.
    float radius = bend > 1e-5 ? pixel * min(1.0 / bend, 600.0) : 0.0;
    surface.position += surface.facet * (0.3 * radius * clamp(0.02 - dot(surface.facet, toLight), 0.0, 0.2));

    S3dPlace place = s3dPlaceOf(surface, pixel);
#if S3D_TILES > 1
    mat4 tile = s3dTileFor(place, s3dTile0, s3dTile1, s3dTile2, s3dTile3, s3dTile4, s3dTile5);
#else
    mat4 tile = s3dTile0;
#endif
    float blocked = s3dBlocked(tile, place, facing > -0.1);
#if S3D_TRANSLUCENT
    tile = s3dTileFor(place, s3dTile6, s3dTile7, s3dTile8, s3dTile9, s3dTile10, s3dTile11);
    blocked += (1.0 - blocked) * s3dBlocked(tile, place, facing > -0.1 && blocked < 1.0);
#endif
    return S3dLighting(blocked, inCone, facing, bend);
}

float s3dCastAmount(S3dSurface surface)
{
    S3dLighting at = s3dLightingAt(surface);
    // The shadow fades out towards a curved surface's terminator, where the material's own shading takes over.
    float terminatorFade = smoothstep(0.0, clamp(40.0 * at.bend, 0.004, 0.3), at.facing);
    // On a curved surface, the softness also widens the terminator of the form shade.
    float edge = clamp(at.bend + min(s3dSigmaPerGap, 40.0 * at.bend), 0.002, 0.4);
    float facesAway = 1.0 - smoothstep(-edge, edge, at.facing);
    return mix(at.blocked * terminatorFade, max(at.blocked, facesAway), s3dFormShade) * at.inCone;
}
