// For a view in which not every receiver can draw as opaque.frag does: gives each pixel that colour, and keeps its alpha.
void MAIN()
{
    highp float depth = min(floor(texture(DEPTH_TEXTURE, INPUT_UV).r * 16777215.0 + 0.5), 16777215.0);
    highp vec3 bytes = floor(depth / vec3(65536.0, 256.0, 1.0));
    highp vec4 color = texture(INPUT, INPUT_UV);
    // See skinned.frag.
    bytes = all(lessThan(color.rgb, vec3(0.0))) ? -256.0 * color.rgb - 1.0 : bytes - 256.0 * vec3(0.0, bytes.xy);
    FRAGCOLOR = vec4(1.0 - bytes / 255.0, color.a);
}
