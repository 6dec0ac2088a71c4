// Red and green are ShadowPoint.pixel, 4 levels to a px, wrapping every 64 px.
vec4 fill(ShadowPoint p)
{
    return vec4(mod(p.pixel * 4.0, 256.0) / 255.0, 0.0, 1.0);
}
