// An outline is made in steps, each of which holds "points": the nearest point of an edge that is known at a texel. Its
// xy lead there from the texel's middle, z is how level the edge runs, and w its strength, which is 0 for none.
// A point that is within two texels fits into four bytes.
vec4 packPoint(vec4 point)
{
    return vec4(point.xy * (64.0 / 255.0) + 128.0 / 255.0, point.zw);
}

vec4 unpackPoint(vec4 texel)
{
    return vec4(texel.xy * (255.0 / 64.0) - 2.0, texel.zw);
}

// Reads what effects/outline/surface.glsl wrote: the depth, its two slopes, and the alpha, which is 0 where nothing is.
vec4 unpackSurface(vec4 texel)
{
    bool opaque = texel.g >= 0.0;
    float parts = texel.g * (opaque ? 1.0 / 256.0 : -1.0 / 32.0);
    float alpha = texel.r >= 0.0 ? 0.0 : opaque ? 1.0 : floor(parts) * (1.0 / 63.0);
    return vec4(vec3(1024.0 + fract(parts), texel.ba) * (texel.r * (-1.0 / 1048576.0)), alpha);
}

// And its rounding, as the most that the two normals are apart.
float unpackRounding(vec4 texel)
{
    return texel.g >= 7.0 * 256.0 ? 2.0 : 0.15 * max(floor(texel.g * (1.0 / 256.0)), 0.0);
}
