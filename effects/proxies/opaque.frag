// An opaque receiver. Its colour is 24 bits of how near it is, so that a cleared pixel is as far as can be.
// effects/lib/depth.glsl reads it.
void MAIN()
{
    highp float nearness = 16777215.0 - min(floor(FRAGCOORD.z * 16777215.0 + 0.5), 16777215.0);
    highp vec3 bytes = floor(nearness / vec3(65536.0, 256.0, 1.0));
    FRAGCOLOR = vec4((bytes - 256.0 * vec3(0.0, bytes.xy)) / 255.0, catches ? 1.0 : 0.0);
}
