// The effect of a view of casters. It replaces the colour by two depths: the nearest caster's, and the depth that
// `keepsFarthest` selects (see CasterRules.qml). The proxies' materials have written:
//   red    minus a linear depth, from 0 at the near plane to 1 at the far plane, times a weight
//   green  minus that weight. The signs tell these pixels from those of a user's material, which writes a colour
//   blue   the alpha of translucent back faces that their material would cull
//   alpha  the alpha of all other faces
#include "../lib/depth.glsl"

float depthAt(float x, float y)
{
    return texture(DEPTH_TEXTURE, INPUT_UV + vec2(x, y) / INPUT_SIZE).r;
}

void MAIN()
{
    vec4 color = texture(INPUT, INPUT_UV);
    bool known = color.g < 0.0 && color.r <= 0.0;

    // The depth texture is not antialiased, so a pixel on an edge takes the depth of its neighbours.
    float z = depthAt(0.0, 0.0);
    float around = min(min(depthAt(1.0, 1.0), depthAt(-1.0, -1.0)), min(depthAt(1.0, -1.0), depthAt(-1.0, 1.0)));
    z = z < 1.0 || known ? z : around;
    float first = s3dLinearDepth(z, nearOverFar);
    float kept = known ? color.r / color.g : z < 1.0 ? first : keepsFarthest ? 0.5 : 0.0;
    FRAGCOLOR = vec4(s3dPackCasters(vec2(min(first, kept), kept)), min(known ? max(color.a, color.b) : color.a, 1.0));
}
