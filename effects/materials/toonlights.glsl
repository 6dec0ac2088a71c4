// The lighting of a ToonMaterial. docs/reference/materials.md has the formulas, in which m is the lit share.

vec3 s3dShaded; // the shading normal
vec3 s3dToEye;
float s3dShift = 0.0; // the threshold map's offset to the threshold

// The lights are summed in globals, and the shade is painted once. SHARED_VARS would break Qt's depth pass.
// The vec4s hold four shares: x is m, y is m without cast shadows, z is the lit side, and w the highlight.
vec3 s3dLight = vec3(0.0);
vec4 s3dSunlight = vec4(0.0); // the sum over directional lights of energy x share
float s3dKey = 1.0 / 255.0; // the energy of the brightest directional light
vec4 s3dLampShade = vec4(1.0); // the share that no point or spot light reaches
vec4 s3dLamplight = vec4(0.0); // the sum over point and spot lights of energy x share

// Qt calls SPOT_LIGHT only inside the cone, where derivatives are undefined. The first four spot lights that reach a
// pixel are therefore stored, and added by s3dEndLights() in uniform control flow.
int s3dSpotCount = 0;
vec4 s3dSpotLights[4]; // the colour and the shadow's contribution
vec4 s3dSpotRays[4]; // the direction to the light and its reach
vec4 s3dSpotFacings = vec4(0.0);
vec4 s3dSpotGlints = vec4(0.0);

// `side` is -1 if the material has turned the mesh's normal over.
void s3dBeginLights(vec3 normal, float side)
{
    s3dShaded = normal;
    s3dToEye = normalize(PROJECTION_MATRIX[2][3] == 0.0 ? vec3(VIEW_MATRIX[0][2], VIEW_MATRIX[1][2], VIEW_MATRIX[2][2])
                                                        : CAMERA_POSITION - VAR_WORLD_POSITION);
    s3dReadShadows(side * VAR_WORLD_NORMAL);
}

float s3dChange(float value)
{
    return length(vec2(dFdx(value), dFdy(value)));
}

vec4 s3dChanges(vec4 values)
{
    return sqrt(dFdx(values) * dFdx(values) + dFdy(values) * dFdy(values));
}

// An antialiased test of `value` < `limit`, for a value that is never negative and varies by `change` per pixel.
float s3dWithin(float value, float change, float limit)
{
    float perPixel = 1.0 / max(1.2 * change, 1e-6);
    return clamp((limit - value) * perPixel + 0.5, 0.0, 1.0) * min(2.0 * limit * perPixel, 1.0);
}

// Returns m for the edge at `threshold`, and m darkened by the core shadow. For antialiasing, the edge is made at least
// `aliased` wide, but starts no lower than `lowest`. Any x up to `dark` is full shade.
vec2 s3dEdgeAt(float threshold, float x, float aliased, float lowest, float dark)
{
    float soft = s3dEdge.y;
    float width = max(max(soft, aliased), 1e-5);
    float start = max(threshold - 0.5 * (width - soft) + 1e-5, min(lowest, threshold));
    float slope = 1.0 / width;
    float t = smoothstep(0.0, 1.0, (x - start) * slope);
    if (threshold < dark)
        t *= clamp(2.0 * (x - dark) / max(aliased, 1e-5), 0.0, 1.0);
    return smoothstep(0.01, 1.0, t) * vec2(1.0, mix(1.0, t, s3dEdge.z * soft * slope));
}

// Returns the mean of s3dEdgeAt() over the bands in xy, and m for the first edge in z.
vec3 s3dBands(float x, float aliased, float lowest, float shift)
{
    float threshold = s3dEdge.x + shift;
    vec3 sum = s3dEdgeAt(threshold, x, aliased, lowest, min(shift, 0.0)).xyx;
#if S3D_BANDED
    for (float k = 1.0; k < s3dSizes.z; ++k)
        sum.xy += s3dEdgeAt(threshold + k * (1.0 - threshold) / s3dSizes.z, x, aliased, lowest, min(shift, 0.0));
    sum.xy /= s3dSizes.z;
#endif
    return sum;
}

// The threshold map must not light a point that the lamp does not reach.
float s3dShiftAt(float reach)
{
    return s3dShift < 0.0 ? s3dShift * min(reach, 1.0) : s3dShift;
}

// Returns a light's two levels: x is compared with the bands' thresholds, and y with the highlight's size.
vec2 s3dLevels(vec3 toLight, float reach)
{
    vec2 levels = vec2(dot(s3dShaded, toLight) * reach - s3dShiftAt(reach), 0.0);
#if S3D_HIGHLIGHT
    vec3 halfway = toLight + s3dToEye;
    levels.y = distance(s3dShaded, halfway / max(length(halfway), 1e-6));
#endif
    return levels;
}

vec2 s3dLevelChanges(vec3 toLight, float reach)
{
    vec2 levels = s3dLevels(toLight, reach);
    return vec2(s3dChange(levels.x), s3dChange(levels.y));
}

// Adds a light's colour, and returns its four shares. `changes` is how much s3dLevels() varies per pixel.
vec4 s3dAddLight(vec3 light, vec3 toLight, int kind, float reach, float lowest, float contribution, vec2 changes)
{
    float facing = dot(s3dShaded, toLight) * reach;
    float shift = s3dShiftAt(reach);
    vec3 form = s3dBands(facing, min(2.0 * changes.x, 2.0), lowest, shift);
    vec3 both = form;
    // A model's far side is in its own cast shadow, which must not darken an area that the threshold map keeps lit.
    float spared = clamp(-20.0 * shift, 0.0, 1.0) * (1.0 - smoothstep(0.0, 0.1, facing));
#if QSSG_ENABLE_SSM
    // The darkest third of a filtered edge counts as shadow, or a hard step would shrink the shadow by the filter's
    // radius. The visibility's derivative is not used: a filter has few levels, whose steps would show as grain.
    float visibility = max(1.0 - 1.5 * (1.0 - s3dVisibility(contribution)), 0.0);
    vec3 blocked = s3dBands(max(facing, 0.0) * visibility, 0.3 * abs(facing), 0.0, max(shift, 0.0));
    if (visibility < 1.0)
        both = mix(min(form, blocked), form, spared);
#endif
    both *= mix(s3dLetThrough(kind, toLight, light), 1.0, spared);
    float highlight = 0.0;
#if S3D_HIGHLIGHT
    highlight = both.z * s3dWithin(s3dLevels(toLight, reach).y, changes.y, s3dSizes.y);
#endif
    s3dLight += light * both.y;
    return vec4(both.x, form.x, both.z, highlight);
}

float s3dEnergy(vec3 light)
{
    return max(light.r, max(light.g, light.b));
}

// There is no light outside a spot light's cone, so its antialiased edge must start inside: `lowest` is 0.
void s3dAddLamp(vec3 light, vec3 toLight, int kind, float reach, float contribution, vec2 changes)
{
    vec4 lit = s3dAddLight(light, toLight, kind, reach, kind == S3D_SPOT ? 0.0 : -1.0, contribution, changes);
    lit *= min(255.0 * s3dEnergy(light), 1.0);
    s3dLampShade *= 1.0 - lit;
    s3dLamplight += s3dEnergy(light) * lit;
}

void DIRECTIONAL_LIGHT()
{
    vec2 changes = s3dLevelChanges(TO_LIGHT_DIR, 1.0);
    s3dSunlight += s3dEnergy(LIGHT_COLOR) * s3dAddLight(LIGHT_COLOR, TO_LIGHT_DIR, S3D_SUN, 1.0, -1.0, SHADOW_CONTRIB, changes);
    s3dKey = max(s3dKey, s3dEnergy(LIGHT_COLOR));
}

void POINT_LIGHT()
{
    vec2 changes = s3dLevelChanges(TO_LIGHT_DIR, LIGHT_ATTENUATION);
    s3dAddLamp(LIGHT_COLOR, TO_LIGHT_DIR, S3D_POINT, LIGHT_ATTENUATION, SHADOW_CONTRIB, changes);
}

void SPOT_LIGHT()
{
    float reach = LIGHT_ATTENUATION * SPOT_FACTOR;
    if (s3dSpotCount == 4) {
        s3dAddLamp(LIGHT_COLOR, TO_LIGHT_DIR, S3D_SPOT, reach, SHADOW_CONTRIB, vec2(0.0));
    } else {
        vec4 slot = vec4(equal(ivec4(s3dSpotCount), ivec4(0, 1, 2, 3)));
        vec2 levels = s3dLevels(TO_LIGHT_DIR, reach);
        s3dSpotFacings += slot * (levels.x + s3dShiftAt(0.0));
        s3dSpotGlints += slot * levels.y;
        s3dSpotLights[s3dSpotCount] = vec4(LIGHT_COLOR, SHADOW_CONTRIB);
        s3dSpotRays[s3dSpotCount] = vec4(TO_LIGHT_DIR, reach);
        ++s3dSpotCount;
    }
}

void s3dEndLights()
{
    vec4 facings = s3dChanges(s3dSpotFacings - s3dShiftAt(0.0));
    vec4 glints = s3dChanges(s3dSpotGlints);
    // On a cone's rim, neighbouring pixels hold different lights in a slot. The sum over the slots does not jump there.
    float ofSum = s3dChange(dot(s3dSpotFacings, vec4(1.0)) - s3dShiftAt(0.0));
    bool onRim = s3dChange(float(s3dSpotCount)) > 0.0;
    for (int i = 0; i < s3dSpotCount; ++i) {
        vec2 changes = onRim ? vec2(ofSum, 0.0) : vec2(facings[i], glints[i]);
        s3dAddLamp(s3dSpotLights[i].rgb, s3dSpotRays[i].xyz, S3D_SPOT, s3dSpotRays[i].w, s3dSpotLights[i].a, changes);
    }
}

// Returns 1 minus each of the four shares, over all lights. A light counts in proportion to its energy, relative to the
// brightest directional light.
vec4 s3dShadeAmounts()
{
    float perKey = 1.00001 / s3dKey; // a little over, so that rounding leaves no trace of shade in full light
    vec4 lamps = min(1.0 - s3dLampShade, s3dLamplight * perKey);
    return (1.0 - min(s3dSunlight * perKey, 1.0)) * (1.0 - lamps);
}
