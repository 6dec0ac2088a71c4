// Turns a texel of a light's view of a layer into values that can be averaged. Red is alpha, and green is that times the
// depth at which the casters start. Blue and alpha are the same for the last caster, where that is so far behind those
// around it that it needs a penumbra of its own.
//
// `around` is from castersaround.frag, and its level `aroundLevel` is as wide as the widest penumbra. `sigmaSpan` is
// what the casters' whole depth adds to a penumbra's σ, in texels.
float depthAround(vec2 place)
{
    vec2 sum = textureLod(around, place * aroundMap.xy + aroundMap.zw, aroundLevel).rg;
    return (sum.g + 1e-4) / (sum.r + 1e-4);
}

vec4 castersAt(vec2 place, float usualDepth)
{
    vec2 uv = place * sourceMap.xy + sourceMap.zw;
    vec4 texel = texelAt(source, uv);
    vec2 depths = unpackCasters(texel);
    // It must make a difference to the penumbra, and be more than the far end of a slope.
    float behind = depths.y - usualDepth;
    float apart = smoothstep(0.3, 1.0, behind * sigmaSpan) * smoothstep(0.25, 0.45, behind / max(1.0 - usualDepth, 1e-3));
    return vec4(1.0, depths.x, apart, apart * depths.y) * min(texel.a / solidAlpha, 1.0);
}
