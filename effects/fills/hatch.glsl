#include <pattern.glsl>

// How much ink lies between 0 and x, with a line of this width in the middle of each cell.
float inkUpTo(float x, float width)
{
    return floor(x) * width + clamp(fract(x) - 0.5 + 0.5 * width, 0.0, width);
}

// The inked share of a fragment that is `span` cells wide.
float lines(float x, float span, float width)
{
    span = max(span, 1e-3);
    x = fract(x);
    float ink = (inkUpTo(x + 0.5 * span, width) - inkUpTo(x - 0.5 * span, width)) / span;
    return mix(ink, width, patternFade(span));
}

vec4 tile(TilePoint t)
{
    t = turnedTile(t, s3dAngle);
    float share = s3dCoverage * t.amount;
    float width = crossed ? 1.0 - sqrt(max(1.0 - share, 0.0)) : share;
    vec2 span = sqrt(t.dx * t.dx + t.dy * t.dy);
    float ink = lines(t.position.y, span.y, width);
    if (crossed)
        ink = mix(ink, 1.0, lines(t.position.x, span.x, width));
    return vec4(color.rgb, color.a * ink);
}

vec4 fill(ShadowPoint p)
{
    return pattern(p);
}
