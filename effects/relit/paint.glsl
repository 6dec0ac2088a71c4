// Paints the colours and the fills of cast shadows inside a material: over their own light, or over the finished pixel.
#include "../materials/color.glsl"

// The values of ShadowBase.BlendMode.
#define S3D_MULTIPLY 1
#define S3D_SCREEN 2
#define S3D_ADD 3

vec4 s3dShades[S3D_SHADOWS]; // premultiplied sRGB
int s3dBlendModes[S3D_SHADOWS];
vec3 s3dClearOfFog = vec3(1.0); // the fog's transmittance

// `color` is straight sRGB.
void s3dColorShadow(int i, vec4 color, int blendMode)
{
    s3dShades[i] = vec4(color.rgb, 1.0) * (color.a * clamp(s3dShadows[i].amount, 0.0, 1.0) * s3dShadows[i].opacity);
    s3dBlendModes[i] = blendMode;
}

#ifdef S3D_TAKES_FILL
void s3dFillShadow(int i, vec4 color, int blendMode)
{
    s3dShades[i] = s3dShade(s3dMeshPoint(s3dShadows[i].amount), color) * s3dShadows[i].opacity;
    s3dBlendModes[i] = blendMode;
}
#endif

// Blends a shadow over a colour that Qt would write into the view's texture, which holds at most `ceiling`.
vec3 s3dPainted(vec3 under, int i, float ceiling)
{
    vec4 shade = s3dUnshadedOutput(s3dShades[i] * s3dClearOfFog.x);
#ifndef S3D_UNMAPPED
    under = min(under, ceiling);
#endif
    int mode = s3dBlendModes[i];
    return mode == S3D_MULTIPLY ? under * (1.0 - shade.a + shade.rgb)
         : shade.rgb + under * (mode == S3D_ADD ? vec3(1.0) : mode == S3D_SCREEN ? 1.0 - shade.rgb : vec3(1.0 - shade.a));
}

vec4 s3dPaintPixel(vec4 color)
{
#ifdef S3D_HOST_PREMULTIPLIES
    float alpha = max(color.a, 1e-6);
#else
    const float alpha = 1.0;
#endif
    for (int i = 0; i < S3D_SHADOWS; ++i) {
        if (s3dShadows[i].use == S3D_PAINTS_PIXEL && s3dShades[i].a > 0.0)
            color.rgb = s3dPainted(color.rgb / alpha, i, 1.0) * alpha;
    }
    return color;
}

#if S3D_ANY_PAINTS_LIGHT
// For all lights together, and then for each shadow's `light`: its part of the pixel (rgb), and its irradiance (a).
vec4 s3dAllDirect = vec4(0.0);
vec4 s3dDirect[S3D_SHADOWS];

void s3dBeginDirect()
{
    for (int i = 0; i < S3D_SHADOWS; ++i)
        s3dDirect[i] = vec4(0.0);
}

// Adds to the part of the light that s3dLetThrough() was last given.
void s3dNoteDirect(vec3 part, float irradiance)
{
    s3dAllDirect += vec4(part, irradiance);
    for (int i = 0; i < S3D_SHADOWS; ++i)
        s3dDirect[i] += i == s3dCurrentLight ? vec4(part, irradiance) : vec4(0.0);
}

// Returns the pixel's light with the shadows painted. A light's part is its direct light, and its share of the light
// that has no direction. The part is scaled up to a whole pixel and painted as that, so one light alone is exact.
vec3 s3dPaintLight(vec3 light, vec3 emission)
{
    vec3 indirect = light - (emission + s3dAllDirect.rgb) * s3dClearOfFog;
    vec3 changes[S3D_SHADOWS];
    for (int i = 0; i < S3D_SHADOWS; ++i) {
        changes[i] = vec3(0.0);
        int own = s3dShadows[i].light;
        float share = s3dDirect[own].a / max(s3dAllDirect.a, 1e-20);
        if (s3dShadows[i].use != S3D_PAINTS_LIGHT || !(s3dShades[i].a * share > 1e-6))
            continue;
        vec3 part = max(s3dDirect[own].rgb * s3dClearOfFog + share * indirect + changes[own], 0.0);
#ifdef S3D_UNMAPPED
        vec3 painted = s3dPainted(part / share, i, 0.0);
#else
        // A part that fits the pixel must not be clamped for having been scaled up. sRGB is close to a square root.
        vec3 painted = s3dOutputFor(min(s3dPainted(qt_tonemap(part / share), i, inversesqrt(share)), 3.0));
#endif
        // The change fades in over the first levels, since the conversions above clamp a bright light.
        vec3 change = (painted * share - part) * min(255.0 * s3dShades[i].a, 1.0);
        changes[own] += change;
        light += change;
    }
    return light;
}
#endif
