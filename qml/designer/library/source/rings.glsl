#include <pattern.glsl>

// A ring in each cell, which thins as the shadow does.
vec4 tile(TilePoint t)
{
    float edge = max(length(t.dx), length(t.dy));
    float away = abs(length(fract(t.position) - 0.5) - 0.3);
    return vec4(color.rgb, color.a * clamp((0.1 * t.amount - away) / edge + 0.5, 0.0, t.amount));
}

vec4 fill(ShadowPoint p)
{
    return pattern(p);
}
