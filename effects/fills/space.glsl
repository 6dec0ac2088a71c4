// Transforms a ShadowPoint into a PatternFill's space.

struct PatternPoint
{
    vec3 position; // in cells, with y up
    vec3 normal;
    vec3 viewDirection;
};

PatternPoint patternPoint(ShadowPoint p)
{
    PatternPoint q = PatternPoint(p.position * p.scale, normalize(p.normal / p.scale), p.localViewDirection);
    if (s3dSpace == 1)
        q = PatternPoint(p.worldPosition, p.worldNormal, p.viewDirection);
    if (s3dSpace == 2)
        q = PatternPoint(vec3(p.pixel, 0.0), vec3(0.0, 0.0, 1.0), vec3(0.0, 0.0, -1.0));
    q.position = (q.position - s3dOffset) * (1.0 / s3dSize);
    if (s3dSpace == 2 || p.inPixels)
        q.position.y = -q.position.y;
    return q;
}

// 0 while cells are large, and 1 where they are so small that only the mean tone can be drawn without moire.
float patternFade(float cellsPerFragment)
{
    return smoothstep(0.22, 0.42, cellsPerFragment);
}
