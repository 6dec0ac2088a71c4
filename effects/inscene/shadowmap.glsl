// Looks a point up in the shadow map of a cast shadow in the scene. module/inscene/mapplan.h plans the map.
//
//   s3dMap       24 bits of nearness, from 0 at the far plane to 1 at the near one; alpha is how clear the caster is
//   s3dEdges     the silhouettes whose penumbra can reach each place: see effects/passes/mappenumbra.frag
//   s3dToLight   from the scene to the light's space
//   a tile       its columns are the map from the face to texels; the rectangle of texels that it serves; the rectangle
//                that it has; and its face, the error in its nearness, and the least nearness that it serves
//
// S3D_TILES is 1 or 6, S3D_TRANSLUCENT tells whether there are six more for translucent casters, and S3D_SOFT whether
// there is a penumbra. s3dSigmaPerGap is the shadow's softness, as S3dPenumbra.qml converts it.

// A point's nearness is the scale times its z, or with perspective the scale over its z, plus the offset.
#define s3dNearnessScale s3dToNearness.x
#define s3dNearnessOffset s3dToNearness.y
#define s3dPerspective s3dToNearness.z // 1 for a point or spot light, else 0

// A fill takes derivatives, and so needs the fragments beside the shadow too. A mask needs them all.
// S3D_CORNERS is how far from a pixel's middle its four taps are: in its own widths, and at least in texels.
#ifdef S3D_IS_MASK
#define S3D_LEAVES_EARLY 0
#define S3D_CORNERS vec2(0.55, 0.8)
#else
#define S3D_LEAVES_EARLY (!S3D_HAS_FILL && !S3D_TRANSLUCENT)
#define S3D_CORNERS vec2(0.4, 0.5)
#endif

// A fragment of a receiver, in the scene.
struct S3dSurface
{
    vec3 position;
    vec3 right; // to the next pixel
    vec3 up;
    vec3 facet; // the normal of its triangle, on the side that is seen
    vec3 normal; // the one that it is shaded by
    float curvature;
};

// The same in a face of the map.
struct S3dPlace
{
    vec2 across;
    float face;
    float nearness;
    float perUnit; // the nearness of as much depth as a unit is wide
    vec2 slope; // of the receiver's nearness, across the face
    mat2 pixel; // its two sides
    vec2 footprint; // of the pixel
    vec3 toEye; // across and in nearness, to a point a few pixels nearer to the camera
    float error; // in the nearness
};

// As LightSpace::toFace().
vec3 s3dTurned(vec3 v, float face)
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
    mat3 turn = mat3(s3dTurned(s3dToLight[0].xyz, face), s3dTurned(s3dToLight[1].xyz, face), s3dTurned(s3dToLight[2].xyz, face));
    point = s3dTurned(point, face);
    float inverse_ = perspective ? 1.0 / max(point.z, 1e-20) : 1.0;
    vec3 ray = vec3(point.xy * (inverse_ * s3dPerspective), 1.0);
    mat3x2 toAcross = mat3x2(1.0, 0.0, 0.0, 1.0, -ray.xy) * turn * inverse_;
    vec3 facet = turn * surface.facet;
    float facing = min(dot(facet, ray), -0.02);
    float perUnit = abs(s3dNearnessScale) * inverse_;

    vec3 toEye = 3.5 * pixel * normalize(PROJECTION_MATRIX[2][3] == 0.0 ? -CAMERA_DIRECTION : CAMERA_POSITION - surface.position);
    vec3 far = abs(surface.position);
    return S3dPlace(point.xy * inverse_, face, s3dNearnessScale * (perspective ? inverse_ : point.z) + s3dNearnessOffset, perUnit,
                    facet.xy * (perUnit / facing),
                    mat2(toAcross * surface.right, toAcross * surface.up),
                    min(abs(toAcross * surface.right) + abs(toAcross * surface.up), 16.0 * pixel * inverse_),
                    vec3(toAcross * toEye, -(turn * toEye).z * perUnit * inverse_),
                    3e-7 + 6e-7 * (far.x + far.y + far.z) * perUnit * inverse_);
}

bool s3dServes(mat4 tile, S3dPlace place)
{
    vec2 texel = place.across * tile[0].xy + tile[0].zw;
    return tile[3].x == place.face && place.nearness > tile[3].z && all(greaterThan(texel, tile[1].xy)) && all(lessThan(texel, tile[1].zw));
}

mat4 s3dTileFor(S3dPlace place, mat4 first, mat4 second, mat4 third, mat4 fourth, mat4 fifth, mat4 sixth)
{
    mat4 tile = s3dServes(fifth, place) ? fifth : sixth;
    tile = s3dServes(fourth, place) ? fourth : tile;
    tile = s3dServes(third, place) ? third : tile;
    tile = s3dServes(second, place) ? second : tile;
    return s3dServes(first, place) ? first : tile;
}

// The nearness and the alpha at the middle of a texel.
vec2 s3dCasterAt(vec2 texel, vec4 bounds)
{
    texel = clamp(texel, bounds.xy, bounds.zw);
    vec4 found = texelFetch(s3dMap, ivec2(texel.x, s3dMapRows.x * texel.y + s3dMapRows.y), 0);
    return vec2(s3dUnpackNearness(found), 1.0 - found.a);
}

#if S3D_SOFT
#include "penumbra.glsl"
#endif

#ifdef S3D_IS_MASK
#include "maskedge.glsl"
#endif

// How much of the light the casters in a tile block. The receiver needs no bias: each texel is compared with the
// receiver's own plane there. A penumbra is only worked out if it is `wanted`.
float s3dBlocked(mat4 tile, S3dPlace place, bool wanted)
{
    vec2 texel = place.across * tile[0].xy + tile[0].zw;
    vec2 perTexel = 1.0 / tile[0].xy;
    vec2 slope = place.slope * perTexel;
    vec2 widths = abs(perTexel) * place.perUnit; // of a texel, as a nearness
    float least = place.nearness + 0.1 * min(widths.x, widths.y) + 0.03 * (abs(slope.x) + abs(slope.y)) + place.error + tile[3].y;

    // The sharp edge, from four texels round the pixel's middle: its neighbours, or those near the pixel's corners.
    vec2 reach = max(S3D_CORNERS.x * place.footprint * abs(tile[0].xy), S3D_CORNERS.y);
    vec2 first = floor(texel - reach) + 0.5;
    vec2 last = floor(texel + reach) + 0.5;
    vec2 share = (texel - first) / max(last - first, 1.0);
    vec4 upper = vec4(s3dCasterAt(first, tile[2]), s3dCasterAt(vec2(last.x, first.y), tile[2]));
    vec4 lower = vec4(s3dCasterAt(vec2(first.x, last.y), tile[2]), s3dCasterAt(last, tile[2]));
    vec4 gaps = vec4(upper.xz, lower.xz) - least - (vec2(first.x, last.x).xyxy - texel.x) * slope.x
              - (vec2(first.y, last.y).xxyy - texel.y) * slope.y;
    vec4 blocks = vec4(greaterThan(gaps, vec4(0.0))) * vec4(upper.yw, lower.yw);
    float highest = max(max(gaps.x, gaps.y), max(gaps.z, gaps.w));
    bool served = s3dServes(tile, place);
#ifdef S3D_IS_MASK
    float sharp = served ? s3dEvenEdge(blocks, tile, place, texel, slope, least) : 0.0;
#else
    // At the foot of a wall, the pixel's middle may be behind it. What is seen of the pixel is on the camera's side, and
    // so is as lit or as shaded as a point on the way there.
    vec2 span = (last - first) * (4.0 * widths + 2.0 * abs(slope));
    bool atFoot = highest > 0.0 && highest < span.x + span.y && any(lessThan(gaps, vec4(0.1 * (span.x + span.y))));
    vec2 nearer = s3dCasterAt(texel + place.toEye.xy * tile[0].xy, tile[2]);
    blocks = atFoot ? vec4(nearer.x > least + place.toEye.z + 0.5 * (abs(slope.x) + abs(slope.y)) ? nearer.y : 0.0) : blocks;
    vec2 rows = mix(blocks.xz, blocks.yw, share.x);
    float sharp = served ? mix(rows.x, rows.y, share.y) : 0.0;
#endif
#if S3D_SOFT
    return s3dSoftened(sharp, tile, place, texel, slope, least, sharp > 0.002 ? highest : 0.0, wanted && served);
#else
    return sharp;
#endif
}

// What the light does at a fragment.
struct S3dCast
{
    float blocked;
    float inCone;
    float facing; // N·L
    float bend; // of the surface, within a pixel
};

S3dCast s3dCastAt(S3dSurface surface)
{
    vec3 toLight = s3dPerspective > 0.0 ? -(s3dToLight * vec4(surface.position, 1.0)).xyz : vec3(0.0, 0.0, -1.0);
    toLight = normalize(toLight);
    float inCone = smoothstep(s3dCone.x, s3dCone.y, -toLight.z);
    toLight = toLight * mat3(s3dToLight);
    float facing = dot(surface.normal, toLight);
    float pixel = sqrt(min(dot(surface.right, surface.right), dot(surface.up, surface.up)));
    float bend = surface.curvature * pixel;

    // Where a round mesh turns from the light, its facets shade each other in steps. They are lifted clear of that.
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
    return S3dCast(blocked, inCone, facing, bend);
}

float s3dCastAmount(S3dSurface surface)
{
    S3dCast at = s3dCastAt(surface);
    // A material's own shading takes over from the shadow as a round surface turns away.
    float handsOver = smoothstep(0.0, clamp(40.0 * at.bend, 0.004, 0.3), at.facing);
    float edge = clamp(at.bend + min(s3dSigmaPerGap, 40.0 * at.bend), 0.002, 0.4);
    float turnedAway = 1.0 - smoothstep(-edge, edge, at.facing);
    return mix(at.blocked * handsOver, max(at.blocked, turnedAway), s3dFormShade) * at.inCone;
}
