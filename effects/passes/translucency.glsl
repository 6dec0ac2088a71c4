// Alpha is coverage times opacity. On the content's outline, the neighbouring pixels give the opacity, which separates
// the two. An edge between two alphas above 0, as around text on glass, is not an outline.
float alphaAt(sampler2D image, vec4 map, float x, float y)
{
    return textureLod(image, (position + vec2(x, y)) * map.xy + map.zw, 0.0).a;
}

// Returns the alpha at `position`, and the alpha that the pixel would have if it were wholly covered.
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
