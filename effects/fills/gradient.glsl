float stopPosition(int i)
{
    return s3dPositions[i % 4][i / 4];
}

// Returns a premultiplied colour, since Qt Quick interpolates gradients that way.
vec4 stopColor(int i)
{
    ivec3 rgb = ivec3(s3dColors[i % 4][i / 4]) >> ivec3(16, 8, 0) & 255;
    return vec4(vec3(rgb) / 255.0, 1.0) * s3dAlphas[i % 4][i / 4];
}

vec4 fill(ShadowPoint p)
{
    float fragment = max(length(vec2(dFdx(p.amount), dFdy(p.amount))), 1e-5);
    float x = 1.0 - p.amount;

    // Each step from one stop to the next is at least a fragment wide, and none reaches into the deepest shadow.
    vec4 ink = stopColor(0);
    vec4 previous = ink;
    for (int i = 1; i < s3dCount; ++i) {
        float width = max(stopPosition(i) - stopPosition(i - 1), fragment);
        float start = max(0.5 * (stopPosition(i) + stopPosition(i - 1) - width), 0.0);
        vec4 next = stopColor(i);
        ink += (next - previous) * clamp((x - start) / width, 0.0, 1.0);
        previous = next;
    }

    // A blur's faint tail has too few levels for a smooth outline, so the last stop ends at an amount of `rim`.
    const float rim = 0.05;
    float beyond = 1.0 - clamp((p.amount - rim) / (fragment * (1.0 - rim)), 0.0, 1.0);
    float alpha = min(ink.a - previous.a * beyond, ink.a * p.amount / fragment);
    return vec4(ink.rgb / max(ink.a, 1e-6), max(alpha, 0.0));
}
