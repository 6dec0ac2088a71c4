// Encodes a texel of a light's view of a layer as values that can be prefiltered. Red is alpha, and green is alpha
// times the first caster's depth. Blue and alpha are the same pair for the last caster, where that caster is so far
// behind its neighbours that it needs a penumbra of its own. `around` is the output of castersaround.frag.
float depthAround(vec2 place)
{
    vec2 sum = textureLod(around, place * aroundMap.xy + aroundMap.zw, aroundLevel).rg;
    return (sum.g + 1e-4) / (sum.r + 1e-4);
}

vec4 castersAt(vec2 place, float usualDepth)
{
    vec2 uv = place * sourceMap.xy + sourceMap.zw;
    vec4 texel = s3dTexelAt(source, uv);
    vec2 depths = s3dUnpackCasters(texel);
    // The last caster counts apart only if its depth changes the penumbra, and it is not just the far end of a slope.
    float behind = depths.y - usualDepth;
    float apart = smoothstep(0.3, 1.0, behind * sigmaSpan) * smoothstep(0.25, 0.45, behind / max(1.0 - usualDepth, 1e-3));
    return vec4(1.0, depths.x, apart, apart * depths.y) * min(texel.a / solidAlpha, 1.0);
}
