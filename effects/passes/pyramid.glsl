// A Gaussian pyramid in one texture: level 0, and to its right a column of the other levels. Each has an empty rim.
// A GPU's own mip levels are box filtered, which makes a staircase of a slanted edge or a thin leg.
const float topLevel = 12.0;

// Where the texel (0, 0) of a level starts, for a level 0 of this size.
vec2 levelOrigin(float level, vec2 size)
{
    return 3.0 + (level > 0.0 ? vec2(size.x + 6.0, size.y - floor(size.y * exp2(1.0 - level)) + 7.0 * (level - 1.0)) : vec2(0.0));
}
