// Finds the base colour of the caster that a line outlines. The view of the colours holds them in sRGB. Its alpha is 0
// where there is no caster, is greater on a nearer one, and has a precision in proportion to the distance.
//
// `edge` is the middle of the line, in the view's texels, and `map` leads from there to the texture's coordinates.
vec3 s3dCasterColor(sampler2D colors, vec4 map, vec2 edge)
{
    vec2 size = vec2(textureSize(colors, 0));
    vec2 corner = vec2(0.75);
    vec4 sum = vec4(0.0);
    float nearest = -1e5;
    // The first four taps can miss a sharp tip, so wider ones follow until one hits a caster.
    for (int i = 0; i < 4 || (sum.a == 0.0 && i < 16); ++i) {
        vec4 found = texelFetch(colors, ivec2(clamp(((edge + corner) * map.xy + map.zw) * size, vec2(0.0), size - 1.0)), 0);
        float lead = found.a == 0.0 ? -2.0 : (found.a - nearest) / (0.004 * abs(found.a));
        // On a crease, the two faces are equally near and share the line.
        sum = lead > 1.0 ? vec4(found.rgb, 1.0) : lead > -1.0 ? sum + vec4(found.rgb, 1.0) : sum;
        nearest = lead > 0.0 ? found.a : nearest;
        corner = i % 4 < 3 ? vec2(-corner.y, corner.x) : 0.85 * vec2(corner.x - corner.y, corner.x + corner.y);
    }
    return sum.a > 0.0 ? sum.rgb / sum.a : vec3(1.0);
}
