// Alpha is coverage times translucency. On the outline, the pixels around tell the translucency, and so part the two.
// An edge between two alphas, as around text on glass, is no outline.
float alphaAt(sampler2D image, vec4 map, float x, float y)
{
    return textureLod(image, (position + vec2(x, y)) * map.xy + map.zw, 0.0).a;
}

// The alpha at `position`, and what that would be if the pixel were wholly covered.
vec2 alphaAndLevel(sampler2D image, vec4 map)
{
    float alpha = alphaAt(image, map, 0.0, 0.0);
    vec4 around = vec4(alphaAt(image, map, -1.0, -1.0), alphaAt(image, map, 1.0, -1.0),
                       alphaAt(image, map, -1.0, 1.0), alphaAt(image, map, 1.0, 1.0));
    vec4 least = min(around, vec4(alphaAt(image, map, 2.0, 1.0), alphaAt(image, map, -1.0, 2.0),
                                  alphaAt(image, map, -2.0, -1.0), alphaAt(image, map, 1.0, -2.0)));
    bool outline = min(min(least.x, least.y), min(least.z, least.w)) < 0.5 / 255.0;
    return vec2(alpha, max(max(outline ? max(max(around.x, around.y), max(around.z, around.w)) : 0.0, alpha), 1e-3));
}
