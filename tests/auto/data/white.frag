void MAIN()
{
    FRAGCOLOR = vec4(1.0);
}
