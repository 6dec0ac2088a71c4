VARYING vec2 uv;

void MAIN()
{
    FRAGCOLOR = vec4(texture(picture, uv).a * fade);
}
