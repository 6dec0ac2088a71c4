// Replaces a view's colour by 24 bits of its depth, and keeps its alpha. effects/passes/depth.glsl reads it.
void MAIN()
{
    highp float depth = min(floor(texture(DEPTH_TEXTURE, INPUT_UV).r * 16777215.0 + 0.5), 16777215.0);
    highp vec3 bytes = floor(depth / vec3(65536.0, 256.0, 1.0));
    FRAGCOLOR = vec4((bytes - 256.0 * vec3(0.0, bytes.xy)) / 255.0, texture(INPUT, INPUT_UV).a);
}
