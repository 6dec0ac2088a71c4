// An opaque caster with holes, or one with a skin, in a tile of a shadow map. It draws as opaque.frag does.
VARYING vec4 uvs;
VARYING float vertexAlpha;
VARYING float handedness;

void MAIN()
{
    // See UvTransform.qml for the matrix.
    vec2 uv = (baseUv * vec4(baseUv[2][2] > 0.0 ? uvs.zw : uvs.xy, 0.0, 1.0)).xy;
    if (baseAlpha * mix(1.0, texture(baseMap, uv).a, uses.x) * mix(1.0, vertexAlpha, uses.y) < cutoff)
        discard;
}

void POST_PROCESS()
{
    highp vec3 bytes = floor((16777215.0 - min(floor(FRAGCOORD.z * 16777215.0 + 0.5), 16777215.0)) / vec3(65536.0, 256.0, 1.0));
    COLOR_SUM = vec4((bytes - 256.0 * vec3(0.0, bytes.xy)) / 255.0, 0.0);
}
