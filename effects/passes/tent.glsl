// Shrinking by an even factor goes through a tent filter. A box would alias stripes, and shimmer as they move.
// Each tap lies between two texels: this is its distance from the centre, and its weight.
vec2 tentTap(int index, int factor)
{
    float centre = float(2 * index + 1 - factor);
    float weight = float(factor) - abs(centre);
    return factor > 1 ? vec2(centre - sign(centre) * 0.25 / weight, weight * 2.0 / float(factor * factor)) : vec2(0.0, 1.0);
}
