// The encodings of the outline passes.
#include "halfbits.glsl"

// Decodes a texel of effects/outline/surface.glsl: the depth, its two slopes, and the alpha, which is 0 if empty
// or not inked. Only an empty texel has no depth.
vec4 s3dUnpackSurface(vec4 texel)
{
    bool opaque = texel.g >= 0.0;
    float parts = float(s3dCodeOf(texel.g) & 2047) * (opaque ? 1.0 / 256.0 : 1.0 / 32.0);
    float alpha = texel.r >= 0.0 ? 0.0 : opaque ? 1.0 : floor(parts) * (1.0 / 63.0);
    return vec4(vec3(1024.0 + fract(parts), texel.ba) * (texel.r * (-1.0 / 1048576.0)), alpha);
}

// Decodes the rounding of the same texel: the largest distance between the shading normal and the triangle's normal.
float s3dUnpackRounding(vec4 texel)
{
    int level = texel.g > 0.0 ? (s3dCodeOf(texel.g) >> 8) & 7 : 0;
    return level == 7 ? 2.0 : 0.15 * float(level);
}

// Decodes the factor for the width of the lines on that surface.
float s3dUnpackWidth(vec4 texel)
{
    return float(14 - (s3dCodeOf(texel.g) >> 11)) * (1.0 / 14.0);
}

// What edge detection has found in a texel. It is stored in four half floats, of which alpha is `evidence`.
struct S3dEdge
{
    vec2 offset; // from the texel's middle
    vec2 normal; // the sum of its sides is 1. On a step it points from the near surface to the far one
    float alpha;
    float width; // as a share of the outline's
    float deepness; // from 0 on a crease or a low step to 1 on a silhouette
    float evidence; // 0 without an edge, tiny for one that is too weak for a line, and 1 for a sure one
};

// Two numbers from 0 to 1, in seven bits each.
float s3dPackPair(vec2 pair)
{
    ivec2 levels = ivec2(clamp(pair, 0.0, 1.0) * 126.0 + 0.5);
    return s3dHalfOf(levels.x + 128 * levels.y);
}

vec2 s3dUnpackPair(float value)
{
    int code = s3dCodeOf(value);
    return vec2(code & 127, code >> 7) * (1.0 / 126.0);
}

vec4 s3dPackEdge(S3dEdge edge)
{
    float shape = s3dPackPair(vec2(0.5 * edge.normal.x + 0.5, edge.deepness));
    return vec4(s3dPackPair((edge.offset + 0.75) * (64.0 / 126.0)), s3dPackPair(vec2(edge.alpha, edge.width)),
                edge.normal.y < 0.0 ? -shape : shape, edge.evidence);
}

S3dEdge s3dUnpackEdge(vec4 texel)
{
    vec2 look = s3dUnpackPair(texel.g);
    vec2 shape = s3dUnpackPair(texel.b);
    float x = 2.0 * shape.x - 1.0;
    return S3dEdge(s3dUnpackPair(texel.r) * (126.0 / 64.0) - 0.75, vec2(x, (1.0 - abs(x)) * sign(texel.b)), look.x, look.y,
                   shape.y, texel.a);
}

// In the later passes a texel holds a "point": the nearest known point of a line's middle. xy is the offset to the
// point from the texel's middle, z is the line's width there as a share of the outline's, and w is its alpha, or 0 for
// no point. A point within two texels fits into four bytes.
vec4 s3dPackPoint(vec4 point)
{
    return vec4(point.xy * (64.0 / 255.0) + 128.0 / 255.0, point.zw);
}

vec4 s3dUnpackPoint(vec4 texel)
{
    return vec4(texel.xy * (255.0 / 64.0) - 2.0, texel.zw);
}
