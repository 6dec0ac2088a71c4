// Wavy lines that get thinner as the shadow does.
vec4 fill(ShadowPoint p)
{
    float row = (p.pixel.y + sway * sin(p.pixel.x / size)) / size;
    float away = abs(fract(row) - 0.5);
    float halfWidth = 0.2 * p.amount;
    float edge = fwidth(row);
    float ink = clamp(min(halfWidth - away + 0.5 * edge, 2.0 * halfWidth) / edge, 0.0, 1.0);
    return vec4(color.rgb, color.a * ink);
}
