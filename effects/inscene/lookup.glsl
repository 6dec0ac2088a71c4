// Looks a fragment of a CustomMaterial up in one cast shadow: s3dCastAt(s3dSurfaceAt(position, normal)). ShadowMap.qml's
// `lookup` has the uniforms and the defines. The caller defines S3D_CAST_MASKED as 1 for an opaque receiver, which
// reads the penumbra from a second sampler, or as 0 for one that works it out from the map alone.
//
// A shader holds one copy of this text for each shadow, with a suffix on every name that starts with s3dCast or
// S3D_CAST. All other global names must therefore be inside include guards.
#include "../lib/depth.glsl"
#include "place.glsl"
#include "shadowmap.glsl"

S3dCastResult s3dCastAt(S3dSurface surface)
{
    vec3 toLight = s3dCastPerspective > 0.0 ? -(s3dCastToLight * vec4(surface.position, 1.0)).xyz : vec3(0.0, 0.0, -1.0);
    toLight = normalize(toLight);
    float inCone = smoothstep(s3dCastCone.x, s3dCastCone.y, -toLight.z);
    toLight = toLight * mat3(s3dCastToLight);
    float facing = dot(surface.normal, toLight);
    float pixel = sqrt(min(dot(surface.right, surface.right), dot(surface.up, surface.up)));
    float bend = surface.curvature * pixel;

    // A normal offset near the terminator, where the facets of a curved mesh would shadow each other in steps.
    float radius = bend > 1e-5 ? pixel * min(1.0 / bend, 600.0) : 0.0;
    surface.position += surface.facet * (0.3 * radius * clamp(0.02 - dot(surface.facet, toLight), 0.0, 0.2));

    S3dPlace place = s3dCastPlaceOf(surface, pixel);
#if S3D_CAST_TILES > 1
    mat4 tile = s3dTileFor(place, s3dCastTile0, s3dCastTile1, s3dCastTile2, s3dCastTile3, s3dCastTile4, s3dCastTile5);
#else
    mat4 tile = s3dCastTile0;
#endif
    float blocked = s3dCastBlocked(tile, place, facing > -0.1);
#if S3D_CAST_TRANSLUCENT
    tile = s3dTileFor(place, s3dCastTile6, s3dCastTile7, s3dCastTile8, s3dCastTile9, s3dCastTile10, s3dCastTile11);
    blocked += (1.0 - blocked) * s3dCastBlocked(tile, place, facing > -0.1 && blocked < 1.0);
#endif
    // The shadow fades out towards a curved surface's terminator, where the material's own shading takes over.
    float terminatorFade = smoothstep(0.0, clamp(40.0 * bend, 0.004, 0.3), facing);
    // On a curved surface, the softness also widens the terminator of the form shade.
    float edge = clamp(bend + min(s3dCastSigmaPerGap, 40.0 * bend), 0.002, 0.4);
    float facesAway = 1.0 - smoothstep(-edge, edge, facing);
    return S3dCastResult(blocked, mix(blocked * terminatorFade, max(blocked, facesAway), s3dCastFormShade) * inCone);
}
