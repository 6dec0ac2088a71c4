// For a tile of a shadow map that holds a material of the user's: gives its pixels the colour that opaque.frag would.
// The stand-ins, which have written that already, leave the alpha at 0.
void MAIN()
{
    highp float depth = min(floor(texture(DEPTH_TEXTURE, INPUT_UV).r * 16777215.0 + 0.5), 16777215.0);
    highp vec3 bytes = floor(depth / vec3(65536.0, 256.0, 1.0));
    highp vec4 color = texture(INPUT, INPUT_UV);
    FRAGCOLOR = color.a > 0.0 ? vec4(1.0 - (bytes - 256.0 * vec3(0.0, bytes.xy)) / 255.0, 0.0) : color;
}
