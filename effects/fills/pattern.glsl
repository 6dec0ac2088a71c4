// Triplanar mapping of a flat pattern, in a PatternFill's space. Define tile(), and return pattern(p) from fill().
#include "space.glsl"

struct TilePoint
{
    vec2 position; // in cells, x right and y down as seen from outside
    vec2 dx; // the derivatives of `position`, per fragment
    vec2 dy;
    float amount;
};

// Returns straight sRGB and alpha. tile() runs in a branch, so it must use t.dx and t.dy, not dFdx or texture().
vec4 tile(TilePoint t);

// Returns `t` in a pattern that is turned clockwise by this many degrees.
TilePoint turnedTile(TilePoint t, float clockwise)
{
    float c = cos(radians(clockwise));
    float s = sin(radians(clockwise));
    mat2 turn = mat2(c, -s, s, c);
    return TilePoint(turn * t.position, turn * t.dx, turn * t.dy, t.amount);
}

vec4 pattern(ShadowPoint p)
{
    PatternPoint q = patternPoint(p);
    vec3 dx = dFdx(q.position);
    vec3 dy = dFdy(q.position);

    // The pattern is projected along the axis nearest to the normal. The seams are blended narrowly, since two
    // patterns over each other look like neither.
    vec3 facing = abs(q.normal);
    vec3 weights = max(facing - max(facing.x, max(facing.y, facing.z)) + 0.04, 0.0);
    weights /= weights.x + weights.y + weights.z;
    vec3 side = step(0.0, q.normal) * 2.0 - 1.0;

    vec4 sum = vec4(0.0);
    for (int i = 0; i < 3 && weights != vec3(0.0); ++i) {
        vec3 axis = weights.z > 0.0 ? vec3(0.0, 0.0, 1.0) : weights.y > 0.0 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0);
        mat2x3 plane = mat2x3(axis.y + axis.z * side.z, 0.0, -axis.x * side.x, 0.0, axis.y - 1.0, axis.y * side.y);
        vec4 ink = tile(TilePoint(q.position * plane, dx * plane, dy * plane, p.amount));
        sum += vec4(ink.rgb, 1.0) * (ink.a * dot(weights, axis));
        weights *= 1.0 - axis;
    }
    return vec4(sum.rgb / max(sum.a, 1e-6), sum.a);
}
