// A tent filter for downsampling by an even factor. A box filter would alias stripes, and shimmer as they move.
// Returns a tap's offset from the centre, in source texels, and its weight. Each tap lies between two texels.
vec2 tentTap(int index, int factor)
{
    float centre = float(2 * index + 1 - factor);
    float weight = float(factor) - abs(centre);
    return factor > 1 ? vec2(centre - sign(centre) * 0.25 / weight, weight * 2.0 / float(factor * factor)) : vec2(0.0, 1.0);
}
