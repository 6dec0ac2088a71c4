// The effect of a depth view that holds a user's material. It gives every pixel the colour of opaque.frag.
#include "../lib/depth.glsl"

void MAIN()
{
    vec4 color = texture(INPUT, INPUT_UV);
    bool skinned = all(lessThan(color.rgb, vec3(0.0))); // see skinned.frag
    vec3 depth = skinned ? (-256.0 * color.rgb - 1.0) / 255.0 : s3dPackDepth(texture(DEPTH_TEXTURE, INPUT_UV).r);
    FRAGCOLOR = vec4(depth, color.a);
}
