// What the view of an outline's casters holds, in four half floats. effects/lib/ink.glsl reads it.
//
// Its "depth" changes evenly across a plane on screen: it is near / distance with perspective, and else the depth
// buffer's. Its "rounding" is how far the normal that it is shaded by leans from that of its triangle, from 0 to 7.
//
//   red          minus the first 11 bits of the depth, times 1024. A user's material, which writes a colour, has no minus
//   green        3 bits of rounding and the next 8 of the depth; or, if it is translucent, minus 6 of alpha and 5 of depth
//   blue, alpha  how much the depth changes to the next texel on the right and below, over those first bits, times 1024

vec4 s3dPackSurface(float depth, vec2 slope, float rounding, float alpha)
{
    depth = max(depth, 1e-7);
    float high = intBitsToFloat(floatBitsToInt(depth) & ~0x1fff);
    float scale = 1024.0 / high;
    float low = min((depth - high) * scale, 0.999);
    low = alpha > 0.99 ? floor(256.0 * low) + 256.0 * rounding : -floor(32.0 * low) - 32.0 * max(floor(alpha * 63.0 + 0.5), 1.0);
    return vec4(-1024.0 * high, low, clamp(slope * scale, -6e4, 6e4));
}

#ifndef S3D_IN_EFFECT
// These take derivatives. A mesh with no normals is not rounded.
float s3dRounding(vec3 position, vec3 normal)
{
    vec3 facet = cross(normalize(dFdx(position)), dFdy(position));
    vec3 lean = cross(facet, normal);
    float squaredSine = dot(lean, lean) / (dot(facet, facet) * dot(normal, normal));
    return squaredSine > 0.0 ? min(floor(8.0 * sqrt(squaredSine) + 0.85), 7.0) : 0.0;
}

vec4 s3dSurfaceHere(float rounding, float alpha)
{
    float near = PROJECTION_MATRIX[3][2] / (PROJECTION_MATRIX[2][2] + NEAR_CLIP_VALUE);
    float depth = PROJECTION_MATRIX[2][3] == 0.0 ? FRAGCOORD.z : near * FRAGCOORD.w;
    return s3dPackSurface(depth, vec2(dFdx(depth), -FRAMEBUFFER_Y_UP * dFdy(depth)), rounding, alpha);
}
#endif
