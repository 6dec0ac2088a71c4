// Looks a fragment of a CustomMaterial up in one cast shadow: s3dCastAt(s3dSurfaceAt(position, normal)). CastLookup.qml
// has the uniforms and the defines. The caller defines S3D_CAST_MASKED as 1 for an opaque receiver, which reads the
// penumbra from the screen-space mask, or as 0 for one that traces the penumbra itself.
//
// A shader holds one copy of this text for each shadow, with a suffix on every name that starts with s3dCast or
// S3D_CAST. All other global names must therefore be inside include guards.
#include "../lib/depth.glsl"
#include "../shadowmap/place.glsl"
#include "../shadowmap/shadowmap.glsl"
#include "../shadowmap/hardedge.glsl"
#if S3D_CAST_SOFT && S3D_CAST_MASKED
#include "../shadowmap/mask.glsl"
#elif S3D_CAST_SOFT
#include "../shadowmap/penumbra.glsl"
#endif

#ifndef S3D_LOOKUP_GLSL
#define S3D_LOOKUP_GLSL

struct S3dCastResult
{
    float blocked; // the share of the light that casters block
    float amount; // how much of a painted shadow covers the fragment
    vec3 light; // the direction to a directional light, or the position of another
};

// The position is `origin` plus `offset`. An offset from the camera keeps its derivatives precise in a vast scene.
S3dSurface s3dSurfaceAt(vec3 origin, vec3 offset, vec3 worldNormal)
{
    vec3 right = dFdx(offset);
    vec3 up = dFdy(offset);
    vec3 facet = normalize(cross(right, up)) * FRAMEBUFFER_Y_UP;
    float side = dot(worldNormal, facet);
    // A multisampled pixel's centre can lie outside the triangle, where the extrapolated normal is too long and wrong.
    bool trusted = abs(side) > 0.01 && dot(worldNormal, worldNormal) < 1.02;
    vec3 normal = trusted ? normalize(worldNormal * side) : facet;
    vec3 turnX = dFdx(worldNormal);
    vec3 turnY = dFdy(worldNormal);
    float curvature = sqrt(max(dot(turnX, turnX) / dot(right, right), dot(turnY, turnY) / dot(up, up)));
    return S3dSurface(origin + offset, right, up, facet, normal, curvature);
}

S3dSurface s3dSurfaceAt(vec3 worldPosition, vec3 worldNormal)
{
    return s3dSurfaceAt(vec3(0.0), worldPosition, worldNormal);
}

// One pixel's rays are too few for a wide penumbra, which would show bands. So the pixels of a 2 x 2 block take different
// rays, and each takes the block's mean as far as it differs from that by no more than chance. `corner` is the pixel's
// place in its block.
float s3dSharedInBlock(float own, vec2 corner)
{
    float mean = own - dFdx(own) * (corner.x - 0.5);
    mean -= dFdy(mean) * (corner.y - 0.5);
    return clamp(own - clamp(own - mean, -0.06, 0.06), 0.0, 1.0);
}

#endif

// Returns the light that passes the hard edges in a tile. Without a penumbra, every caster has one.
float s3dCastPassing(mat4 tile, S3dPlace place, S3dSurface surface, vec3 toEye, vec2 soft)
{
    S3dSpot spot = s3dCastSpotIn(tile, place);
    // Where the light grazes a curved surface, a facet's plane is too steep to compare with, and tells nothing of the next
    // facet. The taps then move off the surface, and go by a gentler slope.
    float grazes = place.curved * (1.0 - smoothstep(0.1, 0.3, -place.facing));
    float steepness = max(length(spot.slope), 1e-30);
    spot.texel -= spot.slope * (grazes * 1.4 * max(0.6 * place.pixel * abs(tile[0].x), 1.0) / steepness);
    spot.slope *= mix(1.0, min(3.0 * spot.texelDepth.x / steepness, 1.0), grazes);
    spot.softGap = soft.x < 0.0 ? 1e9 : spot.softGap;
    return 1.0 - s3dCastHardEdge(tile, place, spot, surface, toEye, soft.y > 0.0 && soft.x < 1.0);
}

S3dCastResult s3dCastAt(S3dSurface surface)
{
#if S3D_CAST_LAMP
    vec3 toLight = -normalize((s3dCastToLight * vec4(surface.position, 1.0)).xyz);
    float inCone = smoothstep(s3dCastCone.x, s3dCastCone.y, -toLight.z);
    toLight = toLight * mat3(s3dCastToLight);
    vec3 light = -s3dCastToLight[3].xyz * mat3(s3dCastToLight);
#else
    vec3 toLight = -vec3(s3dCastToLight[0].z, s3dCastToLight[1].z, s3dCastToLight[2].z);
    float inCone = 1.0;
    vec3 light = toLight;
#endif
    float facing = dot(surface.normal, toLight);
    float facetFacing = dot(surface.facet, toLight);
    float pixel = sqrt(min(dot(surface.right, surface.right), dot(surface.up, surface.up)));
    float bend = surface.curvature * pixel; // the change of the normal across one pixel
    // At a grazing view, a multisampled pixel's centre can lie nearly half of its longer side behind a wall.
    float reach = max(3.5 * pixel, 0.6 * sqrt(max(dot(surface.right, surface.right), dot(surface.up, surface.up))));
    // A branch on the projection would make Mesa 22's Vulkan driver compile the shader again, and leak it, in each frame.
    vec3 toEye = reach * normalize(mix(-CAMERA_DIRECTION, CAMERA_POSITION - surface.position, abs(sign(PROJECTION_MATRIX[2][3]))));

    // The share of the light that the penumbra blocks, or -1 if it is not known; and whether a hard edge may be near. A
    // facet that faces away from the light has no penumbra.
    vec2 soft = vec2(-1.0, 1.0);
#if S3D_CAST_SOFT && S3D_CAST_MASKED
    soft = s3dCastMaskAt(surface.position, facetFacing > 0.0);
#endif

    // A normal offset near the terminator, where the facets of a curved mesh would shadow each other in steps.
    float radius = bend > 1e-5 ? pixel / max(bend, 1.0 / 600.0) : 0.0;
    surface.position += surface.facet * (0.6 * radius * clamp(-facetFacing, 0.0, 0.3));
    S3dPlace place = s3dCastPlaceOf(surface);

#if S3D_CAST_SOFT && !S3D_CAST_MASKED
    vec2 corner = mod(floor(FRAGCOORD.xy), 2.0);
    S3dRays rays = S3dRays(corner.x + 2.0 * abs(corner.x - corner.y), 4.0, facetFacing > 0.0 ? 32.0 : 0.0, false, -1.0, false);
    vec3 left = s3dCastPenumbraAt(place, surface, rays).left;
    float smoothed = s3dSharedInBlock(1.0 - left.z / left.x, corner);
    soft.x = facetFacing > 0.0 ? smoothed : -1.0;
#endif
    // On a side that is turned well away from the light, one tap is enough.
    soft.y = max(facing, facetFacing) < -0.1 && soft.x < 0.0 ? 0.0 : soft.y;
    float passing = 1.0;
    if (soft.x < 0.0 || (soft.y > 0.0 && soft.x < 1.0)) {
        passing = s3dCastPassing(S3D_CAST_OPAQUE_TILE(place), place, surface, toEye, soft);
#if S3D_CAST_TRANSLUCENT
        passing *= s3dCastPassing(S3D_CAST_TRANSLUCENT_TILE(place), place, surface, toEye, soft);
#endif
    }
    float blocked = 1.0 - passing * (1.0 - max(soft.x, 0.0));

    // The shadow fades out towards a curved surface's terminator, where the material's own shading takes over.
    float terminatorFade = smoothstep(0.0, clamp(40.0 * bend, 0.004, 0.3), facing);
    // On a curved surface, the softness also widens the terminator of the form shade.
    float edge = clamp(bend + min(s3dCastSigmaPerGap, 40.0 * bend), 0.002, 0.4);
    float facesAway = 1.0 - smoothstep(-edge, edge, facing);
    return S3dCastResult(blocked, mix(blocked * terminatorFade, max(blocked, facesAway), s3dCastSetup.w) * inCone, light);
}
