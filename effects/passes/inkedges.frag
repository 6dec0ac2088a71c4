#version 440
// Edge detection on the depths and normals of an outline's view. An output texel covers up to 2 x 2 source texels.
#extension GL_GOOGLE_include_directive : require
#include "../lib/ink.glsl"
#include "filter.glsl"
#ifdef CELLS
#define lens value0
#define crease value1.xy
#define perspective value1.z
#define pixel value1.w
#define silhouetteOnly value2.x
#else
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    vec4 lens; // xy: the focal lengths, so a depth slope of 1 / xy is a tilt of 45°; zw: the camera's axis, in texels
    vec2 crease; // the distances between two normals at which a crease's line starts and is full
    float perspective; // 1 or 0
    float pixel; // a logical pixel, in texels
    float silhouetteOnly; // 1 or 0
};
#endif

struct Face
{
    vec4 surface;
    vec3 normal;
    float rounding;
    float width;
    float perDepth; // from a step in depth to its height along the normal, in px
};

vec2 density;

Face faceOf(vec4 texel, vec2 place)
{
    vec4 surface = s3dUnpackSurface(texel);
    vec2 slope = surface.yz * density;
    vec3 normal = vec3(slope * lens.xy, perspective > 0.0 ? surface.x - dot(slope, place - lens.zw) : 1.0);
    float inverse_ = inversesqrt(max(dot(normal, normal), 1e-30));
    return Face(surface, normal * inverse_, s3dUnpackRounding(texel), s3dUnpackWidth(texel), lens.y * inverse_ / pixel);
}

// The sums over the edges between the source texels, weighted by their evidence.
vec4 places = vec4(0.0); // the place, the deepness and 1
vec4 normals = vec4(0.0); // with and without their signs
vec2 looks = vec2(0.0); // the alpha and the width
float strongest = 0.0;

// Looks for an edge between two neighbours. `a` lies at `from`, and `b` one step along `axis` from there.
void compare(Face a, Face b, vec2 from, vec2 axis, float counts)
{
    float slopeA = dot(a.surface.yz, axis);
    float slopeB = dot(b.surface.yz, axis);
    // If the two planes do not meet between the texels, the depth is discontinuous: one face occludes the other.
    float change = b.surface.x - a.surface.x;
    float first = change - slopeA;
    float second = slopeB - change;
    bool meet = first * second > 0.0;
    float error = 0.004 * (abs(slopeA) + abs(slopeB)) + (min(a.surface.w, b.surface.w) < 1.0 ? 4e-5 : 5e-6) * a.surface.x;
    float gap = meet ? 0.0 : min(abs(first), abs(second)) - error;
    float height = gap * max(a.perDepth, b.perDepth);
    float ofStep = (height - 0.35) / 0.55;
    // Triangles that are shaded as one round surface have no crease between them. Where two round surfaces meet, the
    // angle varies from triangle to triangle, so their crease comes in slowly.
    float bend = distance(a.normal, b.normal);
    float rounded = a.rounding + b.rounding;
    float ofCrease = (bend - max(crease.x, rounded)) / (crease.y - crease.x + min(rounded, 0.3));
    // The deepness goes by the gap along the ray, so that a far figure stands out from the floor down to its feet.
    float alongRay = gap * lens.y / (pixel * (perspective > 0.0 ? max(a.surface.x, b.surface.x) : 1.0));
    float deepness = clamp(min(alongRay - 4.0, 8.0 * height - 6.0) / 12.0, 0.0, 1.0);
    bool isWeak = height > 0.2 || bend > max(0.5 * crease.x, rounded);
    float evidence = clamp(max(ofStep, ofCrease), isWeak ? 0.004 : 0.0, 1.0);

    // A surface without ink hides the edge of a caster behind it, and lends no edge to one that it lies flat on.
    bool drawn = min(a.surface.x, b.surface.x) > 0.0;
    float lead = (second - first) * (perspective > 0.0 ? 1.0 : -1.0); // positive if a is in front
    float uncovered = !drawn ? 1.0 : gap > 0.0 ? step(0.0, lead * (a.surface.w - b.surface.w)) : evidence;
    bool both = a.surface.w * b.surface.w > 0.0;
    evidence = counts * (both ? evidence * (1.0 - silhouetteOnly) : a.surface.w + b.surface.w > 0.0 ? uncovered : 0.0);

    bool isOfA = both ? (change < 0.0) == (perspective > 0.0) : a.surface.w > 0.0;
    bool isCrease = both && ofStep <= 0.0;
    vec2 look = isOfA ? vec2(a.surface.w, a.width) : vec2(b.surface.w, b.width);
    look.x = look.x < 0.5 ? max(a.surface.w, b.surface.w) : look.x; // a faint face does not hide the other's edge
    look.y = isCrease ? min(a.width, b.width) : look.y;
    // A crease's normal is parallel to the change in slope. Of its two directions, the same is taken all along it.
    vec2 fold = b.surface.yz - a.surface.yz;
    fold *= sign(dot(fold, vec2(0.8, 0.61))) / max(abs(fold.x) + abs(fold.y), 1e-30);
    vec2 normal = isCrease && meet ? fold : isOfA ? axis : -axis;
    deepness = both ? deepness : 1.0;

    // A silhouette outweighs a crease in the same texel. A weak edge tells its direction as well as a sure one.
    float weight = evidence * (1.0 + 15.0 * deepness);
    places += weight * vec4(from + (both && meet ? second / (first + second) : 0.5) * axis, deepness, 1.0);
    normals += (evidence > 0.0 ? weight + 1.0 : 0.0) * vec4(normal, abs(normal));
    looks += weight * look;
    strongest = max(strongest, evidence);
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

#define FACE(texel, i, j) faceOf(texel, origin + vec2(i, j) * pitch)
    Face f00 = FACE(t00, 0, 0), f10 = FACE(t10, 1, 0), f20 = FACE(t20, 2, 0);
    Face f01 = FACE(t01, 0, 1), f11 = FACE(t11, 1, 1), f21 = FACE(t21, 2, 1);
    Face f02 = FACE(t02, 0, 2), f12 = FACE(t12, 1, 2);
    const vec2 right = vec2(1.0, 0.0);
    const vec2 down = vec2(0.0, 1.0);
    compare(f00, f10, vec2(0.0), right, 1.0);
    compare(f10, f20, right, right, second.x);
    compare(f01, f11, down, right, second.y);
    compare(f11, f21, vec2(1.0), right, second.x * second.y);
    compare(f00, f01, vec2(0.0), down, 1.0);
    compare(f01, f02, down, down, second.y);
    compare(f10, f11, right, down, second.x);
    compare(f11, f12, vec2(1.0), down, second.x * second.y);

    float perSum = 1.0 / max(places.w, 1e-6);
    places *= perSum;
    normals /= max(normals.z + normals.w, 1e-6);
    looks *= perSum;
    // The two sides of a part that is thinner than a texel cancel out. Its line is as thin as inkweight.frag makes any.
    looks.y *= 1.0 - 0.55 * places.z * max(1.0 - 3.0 * (abs(normals.x) + abs(normals.y)), 0.0);
    vec2 normal = normals.zw * (2.0 * step(0.0, normals.xy) - 1.0);
    fragColor = s3dPackEdge(S3dEdge(origin - position + places.xy * pitch, normal, looks.x, looks.y, min(1.1 * places.z, 1.0), strongest));
}
