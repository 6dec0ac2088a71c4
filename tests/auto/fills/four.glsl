vec4 fill(ShadowPoint p)
{
    vec2 at = vec2(p.amount);
    return texture(a, at) * texture(b, at) * texture(c, at) * texture(d, at);
}
