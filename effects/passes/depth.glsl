// Reads what effects/depth/pack.frag wrote: depth from 0 at the near plane to 1 where there is none.
float unpackDepth(vec4 texel)
{
    return dot(floor(texel.rgb * 255.0 + 0.5), vec3(65536.0, 256.0, 1.0)) / 16777215.0;
}

vec4 texelAt(sampler2D image, vec2 uv)
{
    ivec2 size = textureSize(image, 0);
    return texelFetch(image, clamp(ivec2(uv * vec2(size)), ivec2(0), size - 1), 0);
}

// Depth is not antialiased, so a pixel on an edge takes its neighbours'.
float edgeDepth(sampler2D image, vec2 uv, vec2 texel)
{
    float own = unpackDepth(texelAt(image, uv));
    vec2 other = vec2(texel.x, -texel.y);
    float around = min(min(unpackDepth(texelAt(image, uv + texel)), unpackDepth(texelAt(image, uv - texel))),
                       min(unpackDepth(texelAt(image, uv + other)), unpackDepth(texelAt(image, uv - other))));
    return own < 1.0 ? own : around;
}
