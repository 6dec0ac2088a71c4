// A quad in the place of a Node's 2D items.
VARYING vec2 uv;

void MAIN()
{
    uv = UV0;
    POSITION = VIEWPROJECTION_MATRIX * toScene * vec4(area.xy + uv * area.zw, 0.0, 1.0);
}
