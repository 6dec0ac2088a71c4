// A PrincipledMaterial, a SpecularGlossyMaterial or a DefaultMaterial, with cast shadows that take its lights away.
// module/relit/shading.cpp defines the inputs, such as s3dBaseColor, and the features, such as S3D_LIT.
#if S3D_LIT
void s3dFinishLight(inout vec3 specular, inout vec3 diffuse);
#define S3D_BEFORE_FOG(specular, diffuse) s3dFinishLight(specular, diffuse)
#endif
#include "shadows.glsl"
#include "surface.glsl"
#if S3D_LIT
#include "qtlibrary.glsl"
#include "lighting.glsl"
#endif

void MAIN()
{
    // Without a vertex shader of our own, a mesh that has no normals has no VAR_WORLD_NORMAL.
    s3dReadShadows(NORMAL);
    s3dUvs = vec4(UV0, UV1);
#if S3D_LIT
    s3dCoatNormal = s3dReadNormals(NORMAL, TANGENT, BINORMAL);
    s3dTangent = TANGENT;
    s3dMetal = s3dMetalness;
    ROUGHNESS = s3dRoughness;
#if S3D_SPECULAR || S3D_QT_MINOR >= 11
    s3dMetal *= s3dMetalnessTexel;
    ROUGHNESS *= s3dRoughnessTexel;
#endif
#if S3D_SPECULAR_GLOSSY
    ROUGHNESS = clamp(1.0 - ROUGHNESS, 0.0, 1.0);
#endif
    // Qt takes the metalness from a light's colour, which must still tell the light.
    METALNESS = s3dMetal = min(s3dMetal, 0.99999);
    SPECULAR_AMOUNT = 1.0;
    s3dGlow = s3dEmission;
#ifdef s3dEmissiveTexel
    s3dGlow *= s3dEmissiveTexel.rgb;
#endif
    EMISSIVE_COLOR = s3dGlow;
#if S3D_ANY_PAINTS_LIGHT
    s3dBeginDirect();
#endif
#else
    ROUGHNESS = 1.0; // Qt's screen-space reflections make a mirror of a smooth surface.
#endif
    BASE_COLOR = s3dReadColor();
    s3dAlbedo = BASE_COLOR.rgb;
#ifdef s3dAlphaCutoff
    if (BASE_COLOR.a < 0.0)
        discard;
#endif
#ifdef s3dReflectionTexel
    BASE_COLOR.a *= s3dReflectionTexel.a;
#endif
}

void DIRECTIONAL_LIGHT()
{
#if S3D_LIT
    DIFFUSE += s3dDiffuse(S3D_SUN, LIGHT_COLOR, TO_LIGHT_DIR, SHADOW_CONTRIB, NORMAL, VIEW_VECTOR, ROUGHNESS);
#endif
}

void POINT_LIGHT()
{
#if S3D_LIT
    float reach = LIGHT_ATTENUATION * SHADOW_CONTRIB;
    DIFFUSE += s3dDiffuse(S3D_POINT, LIGHT_COLOR, TO_LIGHT_DIR, reach, NORMAL, VIEW_VECTOR, ROUGHNESS);
    DIFFUSE += s3dTranslucency(LIGHT_COLOR, TO_LIGHT_DIR, reach, NORMAL);
#endif
}

void SPOT_LIGHT()
{
#if S3D_LIT
    float reach = LIGHT_ATTENUATION * SHADOW_CONTRIB;
    DIFFUSE += s3dDiffuse(S3D_SPOT, LIGHT_COLOR, TO_LIGHT_DIR, reach * SPOT_FACTOR, NORMAL, VIEW_VECTOR, ROUGHNESS);
    DIFFUSE += s3dTranslucency(LIGHT_COLOR, TO_LIGHT_DIR, reach, NORMAL);
#endif
}

void SPECULAR_LIGHT()
{
#if S3D_LIT
    SPECULAR += s3dSpecular(LIGHT_COLOR, TO_LIGHT_DIR, LIGHT_ATTENUATION, SHADOW_CONTRIB, NORMAL, VIEW_VECTOR, ROUGHNESS);
#endif
}

void POST_PROCESS()
{
#if S3D_LIT
    vec3 specular = SPECULAR;
    vec3 diffuse = DIFFUSE.rgb;
    if (!s3dIsFinished)
        s3dFinishLight(specular, diffuse);
    COLOR_SUM = vec4(s3dCoated(diffuse + specular + EMISSIVE), DIFFUSE.a);
#if S3D_ANY_PAINTS_LIGHT
    COLOR_SUM.rgb = s3dPaintLight(COLOR_SUM.rgb, s3dGlow * s3dUnderCoat);
#endif
#else
    COLOR_SUM = vec4(s3dAlbedo, DIFFUSE.a);
#endif
}

// The macros below wrap calls in Qt's main(), which follows this text. A macro is not expanded inside itself.

// The material applies the vertex colour itself, since the alpha test needs it.
#define qt_customMain s3dVertexColor = qt_vertColor; qt_vertColor = vec4(1.0); qt_customMain

#if S3D_LIT
#define qt_principledMaterialFresnel(normal, toEye, f0, roughness, power) \
    s3dSetUpLight(normal, toEye, roughness, qt_diffuseColor.rgb, qt_specularTint, qt_aoFactor, global_diffuse_light.rgb)
#define qt_sampleDiffuse(normal) (qt_sampleDiffuse(normal) * s3dProbeOcclusion)
#define qt_sampleDiffuseReflection(map, normal) (qt_sampleDiffuseReflection(map, normal) * s3dProbeOcclusion)
#define qt_sampleGlossyPrincipled(normal, toEye, amount, roughness) s3dProbeReflection( \
    qt_sampleGlossyPrincipled(normal, toEye, s3dReflectance, roughness), qt_sampleGlossy(normal, toEye, roughness), \
    qt_sampleGlossyPrincipled(s3dCoatNormal, toEye, s3dCoatF0, s3dCoatRough), true)
#define qt_sampleGlossyReflectionPrincipled(map, normal, toEye, amount, roughness) s3dProbeReflection( \
    qt_sampleGlossyReflectionPrincipled(map, normal, toEye, s3dReflectance, roughness), \
    qt_sampleGlossyReflection(map, normal, toEye, roughness), \
    qt_sampleGlossyReflectionPrincipled(map, s3dCoatNormal, toEye, s3dCoatF0, s3dCoatRough), false)
#endif
