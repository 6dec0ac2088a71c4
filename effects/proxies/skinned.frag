// A skinned receiver that Qt's depth texture leaves out. It writes the three bytes of its depth, as negative colours so
// that pack.frag can tell them from a material's.
VARYING vec4 uvs;
VARYING float vertexAlpha;
VARYING float handedness;

void MAIN()
{
}

void POST_PROCESS()
{
    highp vec3 bytes = floor(min(floor(FRAGCOORD.z * 16777215.0 + 0.5), 16777215.0) / vec3(65536.0, 256.0, 1.0));
    COLOR_SUM = vec4(-(bytes - 256.0 * vec3(0.0, bytes.xy) + 1.0) / 256.0, catches ? 1.0 : 0.0);
}
