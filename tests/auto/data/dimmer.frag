void MAIN()
{
    FRAGCOLOR = texture(INPUT, INPUT_UV) * vec4(0.7, 0.8, 0.6, 1.0);
}
