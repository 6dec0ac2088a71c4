// The cast shadows that a shaded material takes into its own shader. module/relit/recipe.cpp puts one lookup for each
// before this file, and defines S3D_SHADOWS as their number and S3D_READ_SHADOWS as the calls that fill s3dShadows.
// The material calls s3dReadShadows() once, and then s3dLetThrough() for each light.

// The kinds of light.
#define S3D_SUN 0
#define S3D_POINT 1
#define S3D_SPOT 2

// What a shadow does on this material. paint.glsl has the last two.
#define S3D_BLOCKS 0
#define S3D_PAINTS_LIGHT 1
#define S3D_PAINTS_PIXEL 2

// Qt compiles the material for its passes of depth, shadow maps and normals too, which need no shadow.
#define S3D_COLOR_PASS !(QSSG_ENABLE_DEPTH_PASS || QSSG_ENABLE_ORTHO_SHADOW_PASS || QSSG_ENABLE_CUBE_SHADOW_PASS \
                         || QSSG_ENABLE_PERSPECTIVE_SHADOW_PASS || QSSG_ENABLE_NORMAL_PASS)

#include "tonemapping.glsllib"

// A host with a vertex shader defines this in skinweights.glsl.
#ifndef S3D_WEIGHT_SUM
#define S3D_WEIGHT_SUM 1.0
#endif

struct S3dShadow
{
    vec3 place; // the direction to a directional light, or the position of another
    int kind;
    int light; // the index of the first shadow that has the same light
    // All 0, unless another light has the same place. Then the first column is the light's colour and brightness, and
    // the second is its axis and the cosine of half its cone.
    mat4 twin;
    bool met; // whether Qt has come to the light yet
    int use;
    float blocked;
    float amount;
    float opacity;
};

S3dShadow s3dShadows[S3D_SHADOWS];
// The `light` of the shadows of the last light that s3dLetThrough() was given, or -1 if that light has none.
int s3dCurrentLight = -1;

void s3dAddShadow(int i, S3dCastResult found, float opacity, int kind, int first, mat4 twin, int use)
{
    s3dShadows[i] = S3dShadow(found.light, kind, first, twin, false, use, found.blocked * opacity, found.amount, opacity);
}

#if S3D_ANY_PAINTS
#include "paint.glsl"
#endif

// This function takes derivatives, so call it outside any branch, and before any discard.
void s3dReadShadows(vec3 normal)
{
#if S3D_COLOR_PASS
    S3dSurface surface = s3dSurfaceAt(VAR_WORLD_POSITION / S3D_WEIGHT_SUM, normal);
    // Qt shows a mirrored model's far side, and lights it by its normals, as if it were seen from behind.
    float side = gl_FrontFacing && dot(normal, surface.facet) < -0.1 ? -1.0 : 1.0;
    surface.facet *= side;
    surface.normal *= side;
    S3D_READ_SHADOWS(surface)
#endif
}

// Qt does not tell a shader which light it is shading, so a shadow knows its light by the direction.
bool s3dIsLightOf(S3dShadow shadow, int kind, vec3 toLight, vec3 color)
{
    vec3 way = shadow.kind == S3D_SUN ? shadow.place : normalize(shadow.place - VAR_WORLD_POSITION);
    bool same = shadow.kind == kind && shadow.opacity > 0.0 && dot(way - toLight, way - toLight) < 4e-6;
    if (shadow.twin[1].w == 0.0)
        return same;
    vec3 own = qt_sRGBToLinear(shadow.twin[0].rgb) * shadow.twin[0].w;
    return same && !shadow.met && distance(own, color) <= 0.01 * length(own) + 1e-4
        && -dot(toLight, shadow.twin[1].xyz) > shadow.twin[1].w - 1e-5;
}

// Returns the share of a light that its shadows let through.
float s3dLetThrough(int kind, vec3 toLight, vec3 color)
{
    float through = 1.0;
    s3dCurrentLight = -1;
    for (int i = 0; i < S3D_SHADOWS; ++i) {
        bool free = s3dCurrentLight < 0 || s3dCurrentLight == s3dShadows[i].light;
        if (free && s3dIsLightOf(s3dShadows[i], kind, toLight, color)) {
            s3dCurrentLight = s3dShadows[i].light;
            s3dShadows[i].met = true;
            through *= s3dShadows[i].use == S3D_BLOCKS ? 1.0 - s3dShadows[i].blocked : 1.0;
        }
    }
    return through;
}

// The last step, after Qt's tone mapping.
vec4 s3dFinalColor(vec4 color)
{
#if S3D_ANY_PAINTS
    color = s3dPaintPixel(color);
#endif
#if S3D_PREMULTIPLIES
    // A target of 8 bits would have clamped and rounded the colour before blending. Tone mapping means such a target.
#if QSSG_ENABLE_LINEAR_TONEMAPPING || QSSG_ENABLE_ACES_TONEMAPPING || QSSG_ENABLE_FILMIC_TONEMAPPING
    color = round(255.0 * min(color, 1.0)) / 255.0;
#endif
    color.rgb *= color.a;
#elif S3D_KEEPS_ALPHA
    color.a = 1.0;
#endif
    return color;
}

vec3 s3dFinalColor(vec3 color)
{
    return color;
}

// The macros below wrap calls in Qt's main(), which follows this text. A macro is not expanded inside itself.
#if S3D_COLOR_PASS
#define qt_tonemap(color) s3dFinalColor(qt_tonemap(color))
#endif

// A host may define this macro to change its sums of light before Qt's fog does.
#ifndef S3D_BEFORE_FOG
#define S3D_BEFORE_FOG(specular, diffuse)
#endif
#if S3D_ANY_PAINTS
#define calculateFog(emission, specular, diffuse) S3D_BEFORE_FOG(specular, diffuse); \
    calculateFog(emission, specular, diffuse); { vec3 a = vec3(0.0), b = a; calculateFog(a, b, s3dClearOfFog); }
#else
#define calculateFog(emission, specular, diffuse) S3D_BEFORE_FOG(specular, diffuse); calculateFog(emission, specular, diffuse)
#endif
