VARYING vec2 uv;

void MAIN()
{
    FRAGCOLOR = texture(picture, uv);
}
