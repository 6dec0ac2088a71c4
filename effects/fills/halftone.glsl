#include <pattern.glsl>

vec4 tile(TilePoint t)
{
    const float pi = 3.14159265;
    const float touching = pi / 4.0; // the inked share at which the dots meet

    t = turnedTile(t, s3dAngle);
    float share = s3dCoverage * t.amount;
    vec2 fromCentre = fract(t.position) - 0.5;
    float away = length(fromCentre);
    vec2 outward = away > 1e-4 ? fromCentre / away : vec2(1.0, 0.0);
    float edge = max(length(vec2(dot(outward, t.dx), dot(outward, t.dy))), 1e-5);

    // Once the dots overlap they must grow faster, until they close the corners.
    float closed = 1.0 - sqrt(clamp((1.0 - share) / (1.0 - touching), 0.0, 1.0));
    float squared = share > touching ? pow(mix(0.5, sqrt(0.5), closed), 2.0) : share / pi;

    // A soft edge adds edge^2 / 12 to the squared radius. A dot narrower than its edge gets paler, not smaller.
    float radius = sqrt(max(squared - edge * edge / 12.0, edge * edge / 4.0)) + 0.6 * edge * closed * closed * closed;
    float strength = min(3.0 * squared / (edge * edge), 1.0);

    // The next dot's edge can reach into this cell.
    float awayFromNext = sqrt(away * away + 1.0 - 2.0 * max(abs(fromCentre.x), abs(fromCentre.y)));
    vec2 inks = clamp((radius - vec2(away, awayFromNext)) / edge + 0.5, 0.0, 1.0);
    float ink = strength * min(inks.x + inks.y, 1.0);
    return vec4(color.rgb, color.a * mix(ink, share, patternFade(max(length(t.dx), length(t.dy)))));
}

vec4 fill(ShadowPoint p)
{
    return pattern(p);
}
