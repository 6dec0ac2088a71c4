VARYING vec4 uvs;
VARYING float vertexAlpha;
VARYING float handedness;

void MAIN()
{
    FRAGCOLOR = texture(baseMap, uvs.xy);
}
