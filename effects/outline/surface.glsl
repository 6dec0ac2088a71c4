// The encoding of the view of an outline's casters, in four half floats. effects/lib/ink.glsl decodes it.
//
// The "depth" is linear in screen space: near / distance with perspective, and otherwise the depth buffer's value.
// The "rounding", from 0 to 7, is how far the shading normal leans from the triangle's normal.
//   red          the depth's first 11 bits, times -1024. The sign tells it from the colour of a user's material
//   green        a code of halfbits.glsl. Its top bits tell by how many fourteenths the lines are thinned. Below them lie
//                3 bits of rounding and the depth's next 8; if negative, 6 bits of alpha and 5 of depth.
//                An alpha of 0 marks a surface that gets no ink, but hides the lines behind it
//   blue, alpha  the depth's slopes per texel to the right and down, divided by its first 11 bits, times 1024
#include "../lib/halfbits.glsl"

vec4 s3dPackSurface(float depth, vec2 slope, float rounding, float alpha, float thinning)
{
    depth = max(depth, 1e-7);
    float high = intBitsToFloat(floatBitsToInt(depth) & ~0x1fff);
    float scale = 1024.0 / high;
    float low = min((depth - high) * scale, 0.999);
    bool opaque = alpha > 0.99;
    float code = opaque ? floor(256.0 * low) + 256.0 * rounding
                        : floor(32.0 * low) + 32.0 * (alpha > 0.0 ? max(floor(alpha * 63.0 + 0.5), 1.0) : 0.0);
    float green = s3dHalfOf(int(code + 2048.0 * thinning));
    return vec4(-1024.0 * high, opaque ? green : -green, clamp(slope * scale, -6e4, 6e4));
}

#ifndef S3D_IN_EFFECT
// Both functions below take derivatives. Only a flat-shaded triangle, or one without normals, has a rounding of 0.
float s3dRounding(vec3 position, vec3 normal)
{
    vec3 facet = cross(normalize(dFdx(position)), dFdy(position));
    vec3 lean = cross(facet, normal);
    float squaredSine = dot(lean, lean) / (dot(facet, facet) * dot(normal, normal));
    float turns = step(1e-5, dot(fwidth(normal), vec3(1.0)));
    return squaredSine > 0.0 ? clamp(floor(8.0 * sqrt(squaredSine) + 0.85), turns, 7.0) : 0.0;
}

// `width` scales the lines on this surface. It is dithered, and the passes take the mean along a line.
vec4 s3dSurfaceHere(float rounding, float alpha, float width)
{
    float near = PROJECTION_MATRIX[3][2] / (PROJECTION_MATRIX[2][2] + NEAR_CLIP_VALUE);
    float depth = PROJECTION_MATRIX[2][3] == 0.0 ? FRAGCOORD.z : near * FRAGCOORD.w * s3dWeightSum;
    float dither = 0.25 + 0.5 * mod(FRAGCOORD.x + FRAGCOORD.y, 2.0);
    return s3dPackSurface(depth, vec2(dFdx(depth), -FRAMEBUFFER_Y_UP * dFdy(depth)), rounding, alpha,
                          min(floor(14.0 * (1.0 - clamp(width, 0.0, 1.0)) + dither), 14.0));
}
#endif
