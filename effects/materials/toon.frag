#include "../lib/uv.glsl"
#include "lights.glsl"
#include "toonlights.glsl"

// The values of ToonMaterial.AlphaMode.
#define S3D_DEFAULT 0
#define S3D_MASK 1
#define S3D_OPAQUE 3

vec3 s3dAlbedo;
vec3 s3dShadeAlbedo;
vec3 s3dUnmapped; // the normal before the normal map
bool s3dCutOut;

#if S3D_NORMAL_MAP
vec3 s3dMappedNormal(vec3 normal, vec3 tangent, vec3 binormal, vec2 uv)
{
    vec2 dx = dFdx(uv);
    vec2 dy = dFdy(uv);
    vec3 alongU = (dy.y * dFdx(VAR_WORLD_POSITION) - dx.y * dFdy(VAR_WORLD_POSITION)) * sign(dx.x * dy.y - dx.y * dy.x);
    if (!(dot(tangent, tangent) > 0.5)) { // the mesh has no tangents
        tangent = alongU - normal * dot(normal, alongU);
        tangent /= max(length(tangent), 1e-20);
        binormal = cross(normal, tangent);
    }
    vec3 bent = texture(s3dNormalMap, uv).xyz * 2.0 - 1.0;
    return normalize(mat3(tangent, binormal, normal) * vec3(bent.xy * s3dSurface.z, bent.z));
}
#endif

void MAIN()
{
    vec4 uvs = vec4(UV0, UV1);
    vec4 base = s3dBase * s3dColor;
#if S3D_BASE_MAP
    vec4 texel = texture(s3dBaseMap, s3dMapCoordinates(s3dBaseUv, uvs));
#ifdef S3D_BASE_CHANNEL
    texel = vec4(vec3(texel[S3D_BASE_CHANNEL]), 1.0);
#endif
#ifndef S3D_BASE_IS_LINEAR
    texel.rgb = s3dDecode(texel.rgb);
#endif
    base *= vec4(texel.rgb, S3D_ALPHA_MODE == S3D_DEFAULT && !s3dBlended ? 1.0 : texel.a);
#endif
    // The mesh may have no normals.
    vec3 facet = cross(dFdx(VAR_WORLD_POSITION), dFdy(VAR_WORLD_POSITION)) * FRAMEBUFFER_Y_UP;
    NORMAL = dot(NORMAL, NORMAL) > 0.25 ? NORMAL : normalize(facet);
    // Qt tells the two sides apart by the triangle's winding, which is reversed on a mirrored model.
    NORMAL *= s3dSurface.w > 0.0 && dot(NORMAL, facet) < -0.3 * length(facet) ? -1.0 : 1.0;
    s3dUnmapped = NORMAL;
#if S3D_NORMAL_MAP
    NORMAL = s3dMappedNormal(NORMAL, TANGENT, BINORMAL, s3dMapCoordinates(s3dNormalUv, uvs));
#endif
    s3dBeginLights(NORMAL, dot(s3dUnmapped, VAR_WORLD_NORMAL) < 0.0 ? -1.0 : 1.0);
#if S3D_THRESHOLD_MAP
    s3dShift = s3dSizes.w * (1.0 - 2.0 * texture(s3dThresholdMap, s3dMapCoordinates(s3dThresholdUv, uvs)).r);
#endif
    EMISSIVE_COLOR = s3dEmission;
#if S3D_EMISSIVE_MAP
    vec4 glow = texture(s3dEmissiveMap, s3dMapCoordinates(s3dEmissiveUv, uvs));
#ifdef S3D_EMISSIVE_CHANNEL
    glow = vec4(glow[S3D_EMISSIVE_CHANNEL]);
#endif
    EMISSIVE_COLOR *= s3dDecode(glow.rgb);
#endif
#if S3D_ALPHA_MODE == S3D_MASK
    s3dCutOut = base.a < s3dSurface.y;
    base.a = float(!s3dCutOut);
#elif S3D_ALPHA_MODE == S3D_OPAQUE
    base.a = 1.0;
#endif
#if S3D_OPACITY_MAP
    base.a *= s3dOpacityBias + dot(texture(s3dOpacityMap, s3dMapCoordinates(s3dOpacityUv, uvs)), s3dOpacityChannel);
#endif
    s3dAlbedo = s3dShadeAlbedo = base.rgb;
#if S3D_SHADE_MAP
    s3dShadeAlbedo = mix(base.rgb, s3dDecode(texture(s3dShadeMap, s3dMapCoordinates(s3dShadeUv, uvs)).rgb), s3dShadeUv[3][3]);
#endif
    BASE_COLOR = vec4(0.0, 0.0, 0.0, base.a * s3dSurface.x);
    SPECULAR_AMOUNT = 0.0;
    ROUGHNESS = 1.0; // Qt's screen-space reflections make a mirror of a smooth surface.
}

// The shade's colour: S in the formulas of docs/reference/materials.md.
vec3 s3dShadeOf(vec4 color)
{
    return mix(s3dShadeAlbedo, s3dMultiplies ? s3dShadeAlbedo * color.rgb : s3dLightFor(color.rgb), color.a);
}

#if S3D_RIM
// Returns 1 where N·V falls because the surface turns from the camera, and 0 where it is flat or hollow. There N·V
// changes with the direction of the ray alone, or rises.
float s3dCurvesAway()
{
    vec2 turn = vec2(dot(dFdx(s3dUnmapped), s3dToEye), dot(dFdy(s3dUnmapped), s3dToEye));
    vec2 sweep = vec2(dot(dFdx(s3dToEye), s3dUnmapped), dot(dFdy(s3dToEye), s3dUnmapped));
    vec2 nearer = vec2(dot(dFdx(VAR_WORLD_POSITION), s3dToEye), dot(dFdy(VAR_WORLD_POSITION), s3dToEye));
    float convex = dot(turn, nearer) / max(length(turn) * length(nearer), 1e-30);
    return smoothstep(0.3, 1.0, length(turn) / (length(sweep) + 1e-5)) * smoothstep(-0.9, -0.5, convex);
}
#endif

void POST_PROCESS()
{
    s3dEndLights();
    vec4 amounts = s3dShadeAmounts();
    float turnedAway = min(amounts.x, amounts.y);
    vec3 light = s3dAlbedo * s3dLight + turnedAway * s3dShadeOf(s3dFormShade);
#if QSSG_ENABLE_SSM || S3D_SHADOWS
    light += (amounts.x - turnedAway) * s3dShadeOf(s3dCastShade);
#endif
#if S3D_HAS_FILL
    ShadowPoint p = s3dMeshPoint(amounts.x);
    if (s3dNearShadow(p.amount)) {
        vec4 ink = s3dInk(p);
        light = mix(light, s3dLightFor(s3dDecode(ink.rgb)), ink.a);
    }
#endif
#if S3D_RIM
    float nDotV = abs(dot(s3dShaded, s3dToEye));
    light = mix(light, s3dLightFor(s3dRim.rgb), s3dRim.a * s3dCurvesAway() * (1.0 - amounts.z) * s3dWithin(nDotV, s3dChange(nDotV), s3dSizes.x));
#endif
#if S3D_HIGHLIGHT
    light = mix(light, s3dLightFor(s3dHighlight.rgb), s3dHighlight.a * (1.0 - amounts.w));
#endif
#if S3D_ALPHA_MODE == S3D_MASK
    // A discarded fragment spoils its neighbours' derivatives, so this comes last. The depth pass tests the alpha.
    if (s3dCutOut)
        discard;
#endif
    COLOR_SUM = s3dShadedOutput(s3dFogged(light, DIFFUSE, SPECULAR, EMISSIVE), DIFFUSE.a);
}
