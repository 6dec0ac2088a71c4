// The encoding of the outline passes. A texel holds a "point": the nearest known point of an edge. xy is the offset to
// the point from the texel's middle, z is 1 for a horizontal edge and 0 for a vertical edge, and w is the strength, or
// 0 for no point. A point within two texels fits into four bytes.
vec4 s3dPackPoint(vec4 point)
{
    return vec4(point.xy * (64.0 / 255.0) + 128.0 / 255.0, point.zw);
}

vec4 s3dUnpackPoint(vec4 texel)
{
    return vec4(texel.xy * (255.0 / 64.0) - 2.0, texel.zw);
}

// Decodes a texel of effects/outline/surface.glsl: the depth, its two slopes, and the alpha, which is 0 if empty
// or not inked. Only an empty texel has no depth.
vec4 s3dUnpackSurface(vec4 texel)
{
    bool opaque = texel.g >= 0.0;
    float parts = texel.g * (opaque ? 1.0 / 256.0 : -1.0 / 32.0);
    float alpha = texel.r >= 0.0 ? 0.0 : opaque ? 1.0 : floor(parts) * (1.0 / 63.0);
    return vec4(vec3(1024.0 + fract(parts), texel.ba) * (texel.r * (-1.0 / 1048576.0)), alpha);
}

// Decodes the rounding of the same texel: the largest distance between the shading normal and the triangle's normal.
float s3dUnpackRounding(vec4 texel)
{
    return texel.g >= 7.0 * 256.0 ? 2.0 : 0.15 * max(floor(texel.g * (1.0 / 256.0)), 0.0);
}
