void MAIN()
{
    FRAGCOLOR = vec4(strength * tint.rgb, 1.0);
}
