// Wavy lines that get thinner as the shadow does. ink, wavelength and sway are properties of the CustomFill.
vec4 fill(ShadowPoint p)
{
    float y = (p.pixel.y + sway * sin(6.2832 * p.pixel.x / wavelength)) / 9.0;
    float line = (0.32 * p.amount - abs(fract(y) - 0.5)) / fwidth(y) + 0.5;
    return vec4(ink.rgb, ink.a * clamp(line, 0.0, 1.0) * smoothstep(0.0, 0.15, p.amount));
}
