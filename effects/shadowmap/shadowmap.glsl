// Finds a receiver in the shadow map of a cast shadow in the scene. module/inscene/mapplan.h plans the map's tiles,
// which are cascades or cube faces. "Nearness" is reversed depth: 0 at the map's far plane and 1 at its near plane. A
// "gap" is a caster's nearness minus the receiver's.
//   s3dCastMap      the atlas of tiles. A hard shadow's has 24 bits of nearness in the colour, and 1 minus the caster's
//                   opacity in the alpha. effects/passes/maplayers.frag describes a soft shadow's
//   s3dCastToLight  from the scene to the light's space
//   s3dCastSetup    x and y: a point's nearness is x times its z, or for a lamp x over its z, plus y.
//                   z: the penumbra's σ per unit of distance from caster to receiver. w: the formShade
//   tile[0]         the scale (xy) and the offset (zw) from a face's coordinates to the atlas's texels
//   tile[1], [2]    the corners of the area in which receivers use the tile, and of the whole tile, in texels
//   tile[3]         the cube face; the rounding error of the nearness, or if negative that error times the depth; the
//                   least and the greatest nearness in the tile
// S3D_CAST_LAMP is 1 for a point or spot light. S3D_CAST_TILED is 1 if there may be several tiles, and
// S3D_CAST_TRANSLUCENT adds as many again for translucent casters. S3D_CAST_SOFT adds the penumbra.

#define s3dCastSigmaPerGap s3dCastSetup.z

#if !S3D_CAST_TILED
#define S3D_CAST_OPAQUE_TILE(place) s3dCastTile0
#elif S3D_CAST_LAMP
#define S3D_CAST_OPAQUE_TILE(place) s3dFirstCovering(place, s3dCastTile5, s3dFirstCovering(place, s3dCastTile4, s3dCastCascade(place, s3dCastTile0, s3dCastTile1, s3dCastTile2, s3dCastTile3)))
#define S3D_CAST_TRANSLUCENT_TILE(place) s3dFirstCovering(place, s3dCastTile11, s3dFirstCovering(place, s3dCastTile10, s3dCastCascade(place, s3dCastTile6, s3dCastTile7, s3dCastTile8, s3dCastTile9)))
#else
#define S3D_CAST_OPAQUE_TILE(place) s3dCastCascade(place, s3dCastTile0, s3dCastTile1, s3dCastTile2, s3dCastTile3)
#define S3D_CAST_TRANSLUCENT_TILE(place) s3dCastCascade(place, s3dCastTile6, s3dCastTile7, s3dCastTile8, s3dCastTile9)
#endif

mat4 s3dCastCascade(S3dPlace place, mat4 first, mat4 second, mat4 third, mat4 fourth)
{
    return s3dFirstCovering(place, first, s3dFirstCovering(place, second, s3dFirstCovering(place, third, fourth)));
}

S3dPlace s3dCastPlaceOf(S3dSurface surface)
{
    mat3 toFace = mat3(s3dCastToLight);
    vec3 point = toFace * surface.position;
#if S3D_CAST_LAMP
    point += s3dCastToLight[3].xyz;
#if S3D_CAST_TILED
    vec3 size = abs(point);
    float face = size.z >= max(size.x, size.y) ? step(point.z, 0.0)
               : size.x >= size.y ? 2.0 + step(point.x, 0.0) : 4.0 + step(point.y, 0.0);
#else
    float face = s3dCastTile0[3].x;
#endif
    toFace = mat3(s3dToFace(toFace[0], face), s3dToFace(toFace[1], face), s3dToFace(toFace[2], face));
    point = s3dToFace(point, face);
    float perLength = 1.0 / max(point.z, 1e-20);
    float nearness = s3dCastSetup.x * perLength + s3dCastSetup.y;
    vec3 facet = toFace * surface.facet;
    float facing = dot(facet, point) * perLength;
#else
    float face = 0.0;
    float perLength = 1.0;
    float nearness = s3dCastSetup.x * point.z + s3dCastSetup.y;
    vec3 facet = toFace * surface.facet;
    float facing = facet.z;
#endif
    float perUnit = abs(s3dCastSetup.x) * perLength;
    float pixel = sqrt(abs(dot(cross(surface.right, surface.up), surface.facet)));
    float error = 6e-7 + dot(abs(surface.position), vec3(6e-7)) * perUnit * perLength;
    return S3dPlace(point.xy * perLength, face, toFace, perLength, nearness, perUnit,
                    facet.xy * (perUnit / min(facing, -0.02)), facing, pixel * perLength, error,
                    min(1000.0 * surface.curvature * pixel, 1.0));
}

// Each tap is compared with the receiver's plane at that tap (receiver-plane depth bias), so the constant bias is only a
// fraction of a texel. A curved receiver leaves that plane, and is lifted by a texel.
S3dSpot s3dCastSpotIn(mat4 tile, S3dPlace place)
{
    vec2 perTexel = 1.0 / tile[0].xy;
    vec2 slope = place.slope * perTexel;
    vec2 texelDepth = abs(perTexel) * place.perUnit;
    float leastDepth = min(texelDepth.x, texelDepth.y);
    float rise = abs(slope.x) + abs(slope.y);
    // Near a terminator the slope is so steep that the whole of it would lift the receiver above its casters.
    float lift = 0.7 * place.curved * (leastDepth + min(rise, 16.0 * leastDepth));
    float bias = 0.1 * leastDepth + 0.03 * rise + lift + place.error;
#if S3D_CAST_TRANSLUCENT || S3D_CAST_LAMP
    bias += max(tile[3].y, -tile[3].y * place.perLength);
#endif
    // The mask has half the resolution of the view, and is filtered, which blurs it by a σ of about 1.8 pixels.
    float softGap = 1.8 * max(place.pixel * place.perUnit, 0.7 * leastDepth) / s3dCastSigmaPerGap;
#if S3D_CAST_LAMP
    softGap *= inversesqrt(1.0 + dot(place.across, place.across));
#endif
    vec2 texel = place.across * tile[0].xy + tile[0].zw;
#if S3D_CAST_TILED || S3D_CAST_LAMP
    vec4 bounds = tile[2];
    bool covered = s3dCovers(tile, place);
#else
    // A directional light's only tile lies in the atlas's corner, and serves all that it holds.
    vec4 bounds = vec4(0.5, 0.5, tile[2].zw);
    bool covered = place.nearness > tile[3].z && clamp(texel, bounds.xy + 1.5, bounds.zw - 1.5) == texel;
#endif
    return S3dSpot(texel, bounds, covered, slope, texelDepth, place.nearness + bias, softGap);
}

// Returns the nearness of the first caster in a texel of the map, that of a second one behind it, and their opacity.
vec3 s3dCastersAt(vec2 texel)
{
    vec4 found = texelFetch(s3dCastMap, ivec2(texel), 0);
#if S3D_CAST_SOFT
    return vec3((found.xz + found.yw) * (1.0 / 2048.0), S3D_CAST_TRANSLUCENT != 0 && found.z < 0.0 ? -found.z : 1.0);
#else
    return vec3(s3dUnpackNearness(found), 0.0, S3D_CAST_TRANSLUCENT != 0 ? 1.0 - found.a : 1.0);
#endif
}
