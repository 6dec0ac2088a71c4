// Shared by the shaded host materials: surface.vert's outputs, cast shadows, Qt's shadow maps and Qt's fog.
#include "../lib/skinweights.glsl"
#include "color.glsl"
#include "meshpoint.glsl"

#if S3D_SHADOWS
#define S3D_HOST_PREMULTIPLIES
#include "../relit/shadows.glsl"
#else
#define s3dReadShadows(normal)
#define s3dLetThrough(kind, toLight, color) 1.0
#define S3D_SUN 0
#define S3D_POINT 1
#define S3D_SPOT 2
#endif

VARYING vec4 s3dColor;

// Maps SHADOW_CONTRIB to 0 in a shadow and 1 outside, assuming the light's default shadowFactor.
float s3dVisibility(float contribution)
{
#if S3D_QT_MINOR >= 8
    // shadowFactor is a percentage, 75 by default.
    return clamp((contribution - 0.25) / 0.75, 0.0, 1.0);
#else
    // The contribution is exp(-5 x the gap to the caster, as a share of the map's depth): nearly 1 for common gaps.
    return clamp((contribution - 0.96) / (0.995 - 0.96), 0.0, 1.0);
#endif
}

// Qt fogs its light sums before POST_PROCESS, but a host makes its colour only there. The sums are therefore set to a
// known value, too small to see, and the fraction that remains is the fog's transmittance. The specular sum is
// preferred, since ambient occlusion and lightmaps change the diffuse sum.
const float s3dProbe = 1.0 / 1024.0;
bool s3dHasSpecular = false;

void AMBIENT_LIGHT()
{
    DIFFUSE = vec3(s3dProbe);
}

void SPECULAR_LIGHT()
{
    SPECULAR = vec3(s3dProbe);
    s3dHasSpecular = true;
}

void IBL_PROBE()
{
}

// Takes POST_PROCESS's sums. MAIN must have set BASE_COLOR.rgb and SPECULAR_AMOUNT to 0.
vec3 s3dFogged(vec3 light, vec4 diffuse, vec3 specular, vec3 emissive)
{
    return light * min((s3dHasSpecular ? specular.g : diffuse.g) / s3dProbe, 1.0) + emissive;
}
