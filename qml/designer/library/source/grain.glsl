// Black grain, which gets sparser as the shadow thins.
vec4 fill(ShadowPoint p)
{
    vec2 cell = floor(p.pixel);
    float noise = fract(sin(dot(cell, vec2(41.3, 17.9))) * 9137.7);
    return vec4(0.0, 0.0, 0.0, float(noise < 0.5 * p.amount));
}
