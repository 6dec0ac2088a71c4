// A caster with an alpha to follow. casters.frag explains the channels.
VARYING vec4 uvs;
VARYING float vertexAlpha;
VARYING float handedness;

// See UvTransform.qml for the matrix.
vec2 coordinates(mat4 transform)
{
    return (transform * vec4(transform[2][2] > 0.0 ? uvs.zw : uvs.xy, 0.0, 1.0)).xy;
}

void MAIN()
{
}

void POST_PROCESS()
{
    float alpha = baseAlpha * mix(1.0, texture(baseMap, coordinates(baseUv)).a, uses.x) * mix(1.0, vertexAlpha, uses.y);
    alpha = cutoff >= 0.0 ? step(cutoff, alpha) : alpha;
    alpha *= opacity * (opacityBias + dot(texture(opacityMap, coordinates(opacityUv)), opacityChannel));
    if (alpha < 0.002)
        discard;

    float z = FRAGCOORD.z;
    float depth = z * nearness / (1.0 - z * (1.0 - nearness));
    bool facing = handedness == 0.0 || gl_FrontFacing == ((handedness > 0.0) != flipped);
    if (blended) {
        // Nothing is hidden, and the depths are averaged, leaning to those that solid.frag would keep.
        float weight = alpha * (facing ? 1.0 : 1.0 / 64.0) * (keepsLast ? 1.0 / 16.0 : exp2(-2.0 - 6.0 * depth));
        gl_FragDepth = 0.0;
        COLOR_SUM = vec4(-weight * depth, -weight, facing || twoSided ? vec2(0.0, alpha) : vec2(alpha, 0.0));
    } else {
        // As in solid.frag, but what is fainter loses.
        float rank = keepsLast ? (facing ? 0.0 : 0.45) + 0.45 * (1.0 - z) : 0.9 * z;
        gl_FragDepth = alpha > 0.98 ? rank : 0.999 - 0.09 * alpha + 0.0003 * rank;
        float weight = exp2(-2.0 - 8.0 * (keepsLast ? 1.0 - depth : depth));
        COLOR_SUM = vec4(-weight * depth, -weight, 0.0, alpha);
    }
}
