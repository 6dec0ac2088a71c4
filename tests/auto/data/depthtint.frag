void MAIN()
{
    FRAGCOLOR = texture(INPUT, INPUT_UV) * (0.5 + 0.5 * fract(40.0 * texture(DEPTH_TEXTURE, INPUT_UV).r));
}
