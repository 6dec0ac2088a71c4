// A quad in the place of a Node's 2D items, for items.frag or alpha.frag.
VARYING vec4 uvs;
VARYING float vertexAlpha;
VARYING float handedness;

void MAIN()
{
    uvs = UV0.xyxy;
    vertexAlpha = 1.0;
    handedness = 0.0;
    POSITION = VIEWPROJECTION_MATRIX * toScene * vec4(area.xy + UV0 * area.zw, 0.0, 1.0);
}
