void MAIN()
{
    FRAGCOLOR = vec4(0.0, 0.0, 0.0, 1.0);
}
