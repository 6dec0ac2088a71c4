VARYING vec2 uv;

void MAIN()
{
    FRAGCOLOR = vec4(vec3(1.0 - texture(mask, uv).a), 1.0);
}
