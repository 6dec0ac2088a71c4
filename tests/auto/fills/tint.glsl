vec4 fill(ShadowPoint p)
{
    return tint;
}
