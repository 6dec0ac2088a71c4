// The light on a relit material, put together from Qt's functions as Qt does for the original. Only the direct light of
// each lamp passes through here, to be scaled by its shadows; Qt adds the ambient light, lightmaps and probes itself.

vec3 s3dTangent;
float s3dMetal;
float s3dOcclusion = 1.0; // all that darkens the diffuse light of lamps
vec3 s3dF0;
vec3 s3dF90 = vec3(1.0);
vec3 s3dTint;
vec3 s3dReflectance; // the specular amount, after the Fresnel term
float s3dThrough = 1.0; // the share of the current light that is not blocked

#include "coat.glsl"
#include "transmission.glsl"

// The share of a probe's light that the occlusion map leaves. From Qt 6.5 the map is part of the ambient occlusion.
float s3dProbeOcclusion = 1.0;

// Replaces the Fresnel term in Qt's main(), where all these variables have their values for a CustomMaterial.
vec3 s3dSetUpLight(vec3 normal, vec3 toEye, float roughness, inout vec3 albedo, inout vec3 tint, inout float occlusion,
                   inout vec3 ambient)
{
#if defined(s3dOcclusionTexel) && S3D_QT_MINOR >= 5
    occlusion *= s3dOcclusionTexel * s3dOcclusionAmount;
#elif defined(s3dOcclusionTexel)
    s3dProbeOcclusion = mix(1.0, s3dOcclusionTexel, s3dOcclusionAmount);
    ambient *= s3dProbeOcclusion;
#endif
    s3dOcclusion = occlusion;

#if S3D_DEFAULT_MATERIAL
    vec3 base = albedo;
#else
    vec3 base = vec3(1.0);
#endif
#ifdef s3dSpecularTexel
    base *= s3dSpecularTexel.rgb;
#endif
    tint = s3dSpecularTint;
    s3dReflectance = base * mix(s3dSpecularAmount, 1.0, s3dMetal);
    s3dF0 = qt_F0_ior(s3dIor, s3dMetal, albedo);
#if S3D_SPECULAR_GLOSSY
    s3dF0 = tint * base;
    float brightest = max(s3dF0.r, max(s3dF0.g, s3dF0.b));
    s3dF90 = vec3(clamp(50.0 * brightest, 0.0, 1.0));
    albedo *= 1.0 - brightest;
    tint = s3dReflectance = vec3(1.0);
#endif
    vec3 fresnel = qt_principledMaterialFresnel(normal, toEye, s3dF0, roughness, s3dFresnelPower);
#if S3D_DEFAULT_MATERIAL && S3D_QT_MINOR < 11
    fresnel = mix(s3dF0, vec3(1.0), pow(1.0 - max(dot(normal, toEye), 0.0), s3dFresnelPower));
#if S3D_SPECULAR
    albedo *= 1.0 - s3dF0;
#endif
#endif
#ifdef s3dFresnelScaleBias
    fresnel = clamp(s3dFresnelScaleBias.y + s3dFresnelScaleBias.x * fresnel, 0.0, 1.0);
#endif
#if S3D_FRESNEL || !S3D_DEFAULT_MATERIAL || S3D_QT_MINOR >= 11
    s3dReflectance *= fresnel;
#endif
    s3dAlbedo = albedo;
    s3dTint = mix(tint, vec3(1.0), s3dMetal);
    s3dSetUpCoat(toEye);
    s3dSetUpTransmission(normal, toEye, roughness);
#if S3D_DEFAULT_MATERIAL
    return vec3(0.0); // a DefaultMaterial's reflection takes nothing from a probe's diffuse light
#else
    return s3dReflectance;
#endif
}

// Notes a light's part of the finished pixel, for a shadow that paints it.
void s3dNotePart(vec3 diffuse, vec3 specular, vec3 coat, float irradiance)
{
#if S3D_ANY_PAINTS_LIGHT
    s3dNoteDirect((diffuse * (1.0 - s3dMetal) + specular) * s3dUnderCoat + coat, irradiance);
#endif
}

// `color` is Qt's, which is less by the metalness. `reach` is the attenuation, times a spot light's falloff.
vec3 s3dDiffuse(int kind, vec3 color, vec3 toLight, float reach, vec3 normal, vec3 toEye, float roughness)
{
    vec3 whole = color / (1.0 - s3dMetal);
    s3dThrough = s3dLetThrough(kind, toLight, whole);
    float facing = max(dot(normal, toLight), 0.0);
#if S3D_DEFAULT_MATERIAL
    vec3 light = s3dAlbedo * color * facing;
#else
    vec3 light = s3dAlbedo * s3dBurley(normal, toLight, toEye, color, roughness).rgb;
#endif
    light *= reach * s3dThrough;
    // The small constant gives a side that faces away from every light to the light that is brightest there.
    s3dNotePart(light * s3dOcclusion * (1.0 - s3dTransmission), vec3(0.0), vec3(0.0),
                (whole.r + whole.g + whole.b) * reach * s3dThrough * (facing + 1e-4));
    return light;
}

// The light of a lamp that shines through a DefaultMaterial from behind, which Qt 6.11 has dropped.
vec3 s3dTranslucency(vec3 color, vec3 toLight, float attenuation, vec3 normal)
{
#if defined(s3dTranslucencyTexel) && S3D_QT_MINOR < 11
    float depth = s3dTranslucencyTexel;
    float wrapped = max((s3dLightWrap - dot(normal, toLight)) / (1.0 + s3dLightWrap), 0.0);
    vec3 light = color * (attenuation * s3dThrough * wrapped * exp(depth * depth * s3dTranslucentFalloff));
    s3dNotePart(light * s3dOcclusion, vec3(0.0), vec3(0.0), 0.0);
    return light;
#else
    return vec3(0.0);
#endif
}

// Qt asks for a light's specular part right after its diffuse part, which has set s3dThrough.
vec3 s3dSpecular(vec3 color, vec3 toLight, float attenuation, float contribution, vec3 normal, vec3 toEye,
                 float roughness)
{
#if !S3D_SPECULAR
    return vec3(0.0);
#else
#if S3D_DEFAULT_MATERIAL && !S3D_GGX_MODEL
    vec3 light = s3dReflectance * color * pow(max(dot(normalize(toEye + toLight), normal), 0.0), 2.56 / (roughness + 0.01));
#elif S3D_DEFAULT_MATERIAL && S3D_QT_MINOR < 11
    vec3 light = s3dReflectance * qt_kggxGlossyDefaultMtl(normal, s3dTangent, toLight, toEye, color, s3dTint, roughness).rgb;
#else
    vec3 light = s3dTint * s3dGgx(normal, toLight, toEye, color, s3dF0, s3dF90, roughness).rgb;
#endif
    float reach = attenuation * s3dThrough;
    light *= reach * contribution;
    // Before Qt 6.11, a lamp's glint through the material does not fade with distance.
    s3dNotePart(s3dAddTransmitted(toLight, S3D_QT_MINOR >= 11 ? reach : s3dThrough, normal, toEye, roughness), light,
                s3dAddCoatLight(color, toLight, reach * contribution, toEye), 0.0);
    return light;
#endif
}

// Changes what Qt takes from a light probe or a reflection probe. The three arguments are the probe as a
// PrincipledMaterial reflects it, as a DefaultMaterial does, and as the clear coat does.
vec4 s3dProbeReflection(vec4 principled, vec4 plain, vec4 coat, bool isLightProbe)
{
    s3dCoatLight += coat.rgb * (S3D_QT_MINOR >= 5 && isLightProbe ? s3dOcclusion : s3dProbeOcclusion);
#if S3D_DEFAULT_MATERIAL && S3D_HAS_SPECULAR_AMOUNT && S3D_QT_MINOR < 11
    return isLightProbe ? principled : vec4(s3dReflectance, 1.0) * plain;
#elif S3D_DEFAULT_MATERIAL
    return vec4(s3dReflectance, 1.0) * plain;
#else
    return principled * s3dProbeOcclusion;
#endif
}

// The last changes to Qt's sums of light, which must come before its fog.
bool s3dIsFinished = false;
void s3dFinishLight(inout vec3 specular, inout vec3 diffuse)
{
    s3dIsFinished = true;
#ifdef s3dReflectionTexel
    specular += s3dReflectionTexel.rgb * s3dTint;
#endif
    diffuse = s3dWithTransmission(diffuse);
}
