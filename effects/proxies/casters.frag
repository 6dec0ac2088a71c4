// Replaces the colour of a view of casters by two depths, of 12 bits each. effects/lib/depth.glsl reads them.
//
// The casters' stand-in materials have written:
//   red    minus a depth, from 0 at the near plane to 1 at the far one, times a weight
//   green  minus that weight, so that a material of the user's, which writes a colour, can be told apart
//   blue   the alpha of the translucent faces that are turned away and that their material hides
//   alpha  that of all other faces

float depthAt(vec2 offset)
{
    return texture(DEPTH_TEXTURE, INPUT_UV + offset / INPUT_SIZE).r;
}

void MAIN()
{
    highp vec4 color = texture(INPUT, INPUT_UV);
    bool known = color.g < 0.0 && color.r <= 0.0;

    // The depth texture is not antialiased, so a pixel on an edge takes its neighbours'.
    highp float z = depthAt(vec2(0.0));
    float around = min(min(depthAt(vec2(1.0)), depthAt(vec2(-1.0))), min(depthAt(vec2(1.0, -1.0)), depthAt(vec2(-1.0, 1.0))));
    z = z < 1.0 || known ? z : around;
    highp float first = z * nearness / (1.0 - z * (1.0 - nearness));
    highp float kept = known ? color.r / color.g : z < 1.0 ? first : keepsLast ? 0.5 : 0.0;

    highp vec2 depths = floor(clamp(vec2(min(first, kept), kept), 0.0, 1.0) * 4095.0 + 0.5);
    highp vec2 high = floor(depths / 16.0);
    highp vec2 low = depths - 16.0 * high;
    FRAGCOLOR = vec4(vec3(high, 16.0 * low.x + low.y) / 255.0, min(known ? max(color.a, color.b) : color.a, 1.0));
}
