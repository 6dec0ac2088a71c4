#version 440
// Edge detection on the depths and normals of an outline's view. An output texel covers up to 2 x 2 source texels.
#extension GL_GOOGLE_include_directive : require
#include "../lib/ink.glsl"
#include "filter.glsl"
#ifdef CELLS
#define lens value0
#define crease value1.xy
#define perspective value1.z
#define leastStep value1.w
#else
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    vec4 lens; // xy: the focal lengths, so a depth slope of 1 / xy is a tilt of 45°; zw: the camera's axis, in texels
    vec2 crease; // the squared distances between two normals at which a crease's line starts and is full
    float perspective; // 1 or 0
    float leastStep; // the depth step that gets a full line, in texels; half that step gets none
};
#endif

struct Face
{
    vec4 surface;
    vec3 normal;
    float rounding;
    float perDepth; // from a step in depth to its height along the normal, in texels
};

vec2 density;
vec2 rates; // the strength per unit of step height, and per unit of crease

Face faceOf(vec4 texel, vec2 place)
{
    vec4 surface = s3dUnpackSurface(texel);
    vec2 slope = surface.yz * density;
    vec3 normal = vec3(slope * lens.xy, perspective > 0.0 ? surface.x - dot(slope, place - lens.zw) : 1.0);
    float inverse_ = inversesqrt(max(dot(normal, normal), 1e-30));
    return Face(surface, normal * inverse_, s3dUnpackRounding(texel), lens.y * inverse_);
}

// Returns the strength of the edge between two neighbours, and its place from 0 at a to 1 at b. The slopes run a to b.
vec2 edgeBetween(Face a, Face b, float slopeA, float slopeB)
{
    // If the two planes do not meet between the texels, the depth is discontinuous: one face occludes the other.
    float change = b.surface.x - a.surface.x;
    float first = change - slopeA;
    float second = slopeB - change;
    bool meet = first * second > 0.0;
    float gap = meet ? 0.0 : min(abs(first), abs(second)) - 0.004 * (abs(slopeA) + abs(slopeB)) - (min(a.surface.w, b.surface.w) < 1.0 ? 4e-5 : 5e-6) * a.surface.x;
    float height = gap * max(a.perDepth, b.perDepth);
    vec3 bend = a.normal - b.normal;
    // Triangles that are shaded as one round surface have no crease between them.
    float rounded = a.rounding + b.rounding;
    float strength = max(height * rates.x - 1.0, (dot(bend, bend) - max(crease.x, rounded * rounded)) * rates.y);

    // A surface without ink hides the edge of a caster behind it, and lends no edge to one that it lies flat on.
    bool drawn = min(a.surface.x, b.surface.x) > 0.0;
    float bareLead = (first - second) * (perspective > 0.0 ? 1.0 : -1.0) * (a.surface.w - b.surface.w);
    float uncovered = !drawn ? 1.0 : gap > 0.0 ? step(bareLead, 0.0) : clamp(strength, 0.0, 1.0);

    bool both = a.surface.w * b.surface.w > 0.0;
    float alpha = (change < 0.0) == (perspective > 0.0) ? a.surface.w : b.surface.w; // of the nearer face
    alpha = alpha < 0.5 ? max(a.surface.w, b.surface.w) : alpha; // a faint face does not hide the other's edge
    return both ? vec2(clamp(strength, 0.0, 1.0) * alpha, meet ? second / (first + second) : 0.5)
                : vec2((a.surface.w + b.surface.w) * uncovered, 0.5);
}

vec4 sum = vec4(0.0);
float strongest = 0.0;

void add(vec2 edge, vec2 from, vec2 axis, float counts)
{
    float weight = edge.x * counts;
    sum += weight * vec4(from + edge.y * axis, axis.y, 1.0);
    strongest = max(strongest, weight);
}

void main()
{
    ivec2 size = textureSize(source, 0);
    density = abs(sourceMap.xy) * vec2(size);
    bool flipped = sourceMap.y < 0.0;
    // In the source's texels, from its upper left corner.
    vec2 middle = (position * sourceMap.xy + sourceMap.zw) * vec2(size);
    middle.y = flipped ? float(size.y) - middle.y : middle.y;
    vec2 first = floor(middle - 0.5 * density + 0.5);
    vec2 second = step(first + 1.5, floor(middle + 0.5 * density + 0.5)); // 1 if a second column, and row, is covered
    vec2 pitch = 1.0 / density;
    vec2 origin = position + (first + 0.5 - middle) * pitch;

    ivec3 x = clamp(int(first.x) + ivec3(0, 1, 2), 0, size.x - 1);
    ivec3 y = clamp(int(first.y) + ivec3(0, 1, 2), 0, size.y - 1);
    y = flipped ? size.y - 1 - y : y;
#define TEXEL(i, j) texelFetch(source, ivec2(x[i], y[j]), 0)
    vec4 t00 = TEXEL(0, 0), t10 = TEXEL(1, 0), t20 = TEXEL(2, 0);
    vec4 t01 = TEXEL(0, 1), t11 = TEXEL(1, 1), t21 = TEXEL(2, 1);
    vec4 t02 = TEXEL(0, 2), t12 = TEXEL(1, 2);

    if (t00.r + t10.r + t20.r + t01.r + t11.r + t21.r + t02.r + t12.r >= 0.0)
        discard;

    rates = vec2(2.0, 1.0) / vec2(leastStep, crease.y - crease.x);
#define FACE(texel, i, j) faceOf(texel, origin + vec2(i, j) * pitch)
    Face f00 = FACE(t00, 0, 0), f10 = FACE(t10, 1, 0), f20 = FACE(t20, 2, 0);
    Face f01 = FACE(t01, 0, 1), f11 = FACE(t11, 1, 1), f21 = FACE(t21, 2, 1);
    Face f02 = FACE(t02, 0, 2), f12 = FACE(t12, 1, 2);
#define ACROSS(a, b) edgeBetween(a, b, a.surface.y, b.surface.y)
#define DOWN(a, b) edgeBetween(a, b, a.surface.z, b.surface.z)
    const vec2 right = vec2(1.0, 0.0);
    const vec2 down = vec2(0.0, 1.0);
    add(ACROSS(f00, f10), vec2(0.0), right, 1.0);
    add(ACROSS(f10, f20), right, right, second.x);
    add(ACROSS(f01, f11), down, right, second.y);
    add(ACROSS(f11, f21), vec2(1.0), right, second.x * second.y);
    add(DOWN(f00, f01), vec2(0.0), down, 1.0);
    add(DOWN(f01, f02), down, down, second.y);
    add(DOWN(f10, f11), right, down, second.x);
    add(DOWN(f11, f12), vec2(1.0), down, second.x * second.y);
    vec3 mean = sum.xyz / max(sum.w, 1e-6);
    fragColor = s3dPackPoint(vec4(origin - position + mean.xy * pitch, mean.z, strongest));
}
