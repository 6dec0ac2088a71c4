#include "lights.glsl"

// The values of ToonMaterial.AlphaMode.
#define S3D_DEFAULT 0
#define S3D_MASK 1
#define S3D_BLEND 2
#define S3D_OPAQUE 3

// The lights are summed in globals, and the shade is painted once. SHARED_VARS would break Qt's depth pass.
// In the vec2s, x counts cast shadows and y does not.
vec3 s3dAlbedo;
bool s3dCutOut;
vec3 s3dLight = vec3(0.0);
vec2 s3dSunlight = vec2(0.0); // the sum over directional lights of energy x lit share
float s3dKey = 1.0 / 255.0; // the energy of the brightest of them
vec2 s3dLampShade = vec2(1.0); // the share that no point or spot light reaches
vec2 s3dLamplight = vec2(0.0); // as s3dSunlight

// See UvTransform.qml for the matrix.
vec2 s3dMapCoordinates(mat4 transform, vec2 uv0, vec2 uv1)
{
    return (transform * vec4(transform[2][2] > 0.0 ? uv1 : uv0, 0.0, 1.0)).xy;
}

#if S3D_NORMAL_MAP
vec3 s3dMappedNormal(vec3 normal, vec3 tangent, vec3 binormal, vec2 uv)
{
    vec2 dx = dFdx(uv);
    vec2 dy = dFdy(uv);
    vec3 alongU = (dy.y * dFdx(VAR_WORLD_POSITION) - dx.y * dFdy(VAR_WORLD_POSITION)) * sign(dx.x * dy.y - dx.y * dy.x);
    if (!(dot(tangent, tangent) > 0.5)) { // the mesh has none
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
    vec4 base = s3dBase * s3dColor;
#if S3D_BASE_MAP
    vec4 texel = texture(s3dBaseMap, s3dMapCoordinates(s3dBaseUv, UV0, UV1));
    base *= vec4(s3dDecode(texel.rgb), S3D_ALPHA_MODE == S3D_DEFAULT && !s3dBlended ? 1.0 : texel.a);
#endif
#if S3D_NORMAL_MAP
    NORMAL = s3dMappedNormal(NORMAL, TANGENT, BINORMAL, s3dMapCoordinates(s3dNormalUv, UV0, UV1));
#endif
    EMISSIVE_COLOR = s3dEmission;
#if S3D_EMISSIVE_MAP
    EMISSIVE_COLOR *= s3dDecode(texture(s3dEmissiveMap, s3dMapCoordinates(s3dEmissiveUv, UV0, UV1)).rgb);
#endif
#if S3D_ALPHA_MODE == S3D_MASK
    s3dCutOut = base.a < s3dSurface.y;
    base.a = float(!s3dCutOut);
#elif S3D_ALPHA_MODE == S3D_OPAQUE
    base.a = 1.0;
#endif
    s3dAlbedo = base.rgb;
    BASE_COLOR = vec4(0.0, 0.0, 0.0, base.a * s3dSurface.x);
    SPECULAR_AMOUNT = 0.0;
}

// Returns t, the step from shade to light, and the share of the light that the core shadow leaves. To antialias it, the
// step is made at least `aliased` wide, but starts no lower than `lowest`.
vec2 s3dStep(float x, float aliased, float lowest)
{
    float start = s3dEdge.x;
    float soft = s3dEdge.y;
    float width = max(max(soft, aliased), 1e-5);
    start = max(start - 0.5 * (width - soft) + 1e-5, min(lowest, start));
    float slope = 1.0 / width;
    float t = smoothstep(0.0, 1.0, (x - start) * slope);
    if (s3dEdge.x < 0.0)
        t *= clamp(2.0 * x / max(aliased, 1e-5), 0.0, 1.0);
    return vec2(t, mix(1.0, t, s3dEdge.z * soft * slope));
}

// Adds a light's colour, and returns its lit share m, with and without its cast shadow.
vec2 s3dAddLight(vec3 light, float facing, float lowest, float contribution)
{
    vec2 form = s3dStep(facing, min(2.0 * length(vec2(dFdx(facing), dFdy(facing))), 2.0), lowest);
    vec2 both = form;
#if QSSG_ENABLE_SSM
    // The darkest third of a filtered edge counts as shadow, or a hard step would shrink the shadow by the filter's
    // radius. Its derivative is not used: a filter has a few levels, and their steps would show as grain.
    float visibility = max(1.0 - 1.5 * (1.0 - s3dVisibility(contribution)), 0.0);
    vec2 blocked = s3dStep(max(facing, 0.0) * visibility, 0.3 * abs(facing), 0.0);
    if (visibility < 1.0)
        both = min(form, blocked);
#endif
    vec2 lit = smoothstep(0.01, 1.0, vec2(both.x, form.x));
    s3dLight += light * (lit.x * both.y);
    return lit;
}

float s3dEnergy(vec3 light)
{
    return max(light.r, max(light.g, light.b));
}

void s3dAddLamp(vec3 light, float facing, float lowest, float contribution)
{
    vec2 lit = s3dAddLight(light, facing, lowest, contribution) * min(255.0 * s3dEnergy(light), 1.0);
    s3dLampShade *= 1.0 - lit;
    s3dLamplight += s3dEnergy(light) * lit;
}

void DIRECTIONAL_LIGHT()
{
    s3dSunlight += s3dEnergy(LIGHT_COLOR) * s3dAddLight(LIGHT_COLOR, dot(NORMAL, TO_LIGHT_DIR), -1.0, SHADOW_CONTRIB);
    s3dKey = max(s3dKey, s3dEnergy(LIGHT_COLOR));
}

void POINT_LIGHT()
{
    s3dAddLamp(LIGHT_COLOR, dot(NORMAL, TO_LIGHT_DIR) * LIGHT_ATTENUATION, -1.0, SHADOW_CONTRIB);
}

// Qt does not call this outside the cone, so the step must be over by then.
void SPOT_LIGHT()
{
    s3dAddLamp(LIGHT_COLOR, dot(NORMAL, TO_LIGHT_DIR) * LIGHT_ATTENUATION * SPOT_FACTOR, 0.0, SHADOW_CONTRIB);
}

// A light lifts the shade in proportion to its energy, measured against the brightest directional light.
vec2 s3dShadeAmounts()
{
    float perKey = 1.00001 / s3dKey; // a little over, so that rounding leaves no trace of shade in full light
    vec2 lamps = min(1.0 - s3dLampShade, s3dLamplight * perKey);
    return (1.0 - min(s3dSunlight * perKey, 1.0)) * (1.0 - lamps);
}

void POST_PROCESS()
{
    vec2 amounts = s3dShadeAmounts();
    float turnedAway = min(amounts.x, amounts.y);
    vec3 light = s3dAlbedo * s3dLight + turnedAway * mix(s3dAlbedo, s3dLightFor(s3dFormShade.rgb), s3dFormShade.a);
#if QSSG_ENABLE_SSM
    light += (amounts.x - turnedAway) * mix(s3dAlbedo, s3dLightFor(s3dCastShade.rgb), s3dCastShade.a);
#endif
#if S3D_HAS_FILL
    ShadowPoint p = s3dMeshPoint(amounts.x);
    if (s3dNearShadow(p.amount)) {
        vec4 ink = s3dInk(p);
        light = mix(light, s3dLightFor(s3dDecode(ink.rgb)), ink.a);
    }
#endif
#if S3D_ALPHA_MODE == S3D_MASK
    // Only now, since a discarded fragment spoils its neighbours' derivatives. The depth pass goes by the alpha.
    if (s3dCutOut)
        discard;
#endif
    COLOR_SUM = s3dShadedOutput(s3dFogged(light, DIFFUSE, SPECULAR, EMISSIVE), DIFFUSE.a);
}
