// The effect of a shadow map's tile that holds a user's material. It gives that material's pixels the colour of
// opaque.frag. The other proxies have written their depth already, and have left the alpha at 0.
#include "../lib/depth.glsl"

void MAIN()
{
    vec4 color = texture(INPUT, INPUT_UV);
    FRAGCOLOR = color.a > 0.0 ? vec4(s3dPackDepth(texture(DEPTH_TEXTURE, INPUT_UV).r), 0.0) : color;
}
