// A 2D item writes depth even where it is transparent, and Qt draws it before all blended models. Within its rectangle,
// a shadow therefore bypasses the depth test with a depth of 0, and is tested against ItemCover.qml's view instead.

// Returns the opaque models' depth (x), 1 if an item's rectangle is in front of them (y), and the items' alpha (z).
vec3 s3dItemsAt(vec2 texel)
{
    vec2 uv = texel * s3dItemsMap.xy + s3dItemsMap.zw;
    vec4 found = s3dTexelAt(s3dItems, uv);
    bool covered = found.a > 0.0 && s3dItemsMap.x > 0.0 && uv == clamp(uv, 0.0, 1.0) && s3dIsOwnView();
    return vec3(s3dUnpackDepth(found), covered, (255.0 * found.a - 1.0) / 254.0);
}

vec3 s3dItemsOver(vec3 position)
{
    vec4 seen = s3dToTexels * vec4(position, 1.0);
    return s3dItemsAt(seen.xy / seen.w);
}

// Returns the visible share of a fragment at `depth` within an item's rectangle. `items` is from s3dItemsAt().
float s3dSeenThrough(vec3 items, float depth, float slope)
{
    return depth <= items.x + slope + 5e-7 ? 1.0 - items.z : 0.0;
}
