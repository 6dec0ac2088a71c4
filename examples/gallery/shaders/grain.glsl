// Grains that get fewer as the shadow thins, as from a spray can. ink is a property of the CustomFill.
vec4 fill(ShadowPoint p)
{
    uvec2 cell = uvec2(ivec2(floor(p.pixel)) + 32768);
    uint hash = (cell.x * 73856093u) ^ (cell.y * 19349663u);
    hash = (hash ^ (hash >> 15)) * 2246822519u;
    hash = (hash ^ (hash >> 13)) * 3266489917u;
    return vec4(ink.rgb, ink.a * float(float(hash >> 16) / 65536.0 < 0.8 * p.amount));
}
