// Reads what effects/proxies/opaque.frag wrote: depth from 0 at the near plane to 1 where there is none.
float unpackDepth(vec4 texel)
{
    return dot(255.0 - floor(texel.rgb * 255.0 + 0.5), vec3(65536.0, 256.0, 1.0)) / 16777215.0;
}

// Reads what effects/proxies/casters.frag wrote: the first depth, and the one that the view keeps.
vec2 unpackCasters(vec4 texel)
{
    vec3 bytes = floor(texel.rgb * 255.0 + 0.5);
    float low = floor(bytes.b / 16.0);
    return (bytes.rg * 16.0 + vec2(low, bytes.b - 16.0 * low)) / 4095.0;
}

vec4 texelAt(sampler2D image, vec2 uv)
{
    ivec2 size = textureSize(image, 0);
    return texelFetch(image, clamp(ivec2(uv * vec2(size)), ivec2(0), size - 1), 0);
}
