// Adds a Node's 2D items to the alpha alone, which is above 0 all over their rectangle: see effects/inscene/items.glsl.
VARYING vec4 uvs;
VARYING float vertexAlpha;
VARYING float handedness;

void MAIN()
{
    FRAGCOLOR = vec4(0.0, 0.0, 0.0, (1.0 + 254.0 * texture(baseMap, uvs.xy).a) / 255.0);
}
