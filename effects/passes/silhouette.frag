#version 440
// Confines a shadow to the inside of the content, or to its outside.
layout(location = 0) in vec2 position;
layout(location = 0) out vec4 fragColor;
layout(std140, binding = 0) uniform Uniforms {
    mat4 qt_Matrix;
    float qt_Opacity;
    vec4 area;
    vec4 sourceMap;
    vec4 contentMap;
    float inner;
};
layout(binding = 1) uniform sampler2D source;
layout(binding = 2) uniform sampler2D content;

float alphaAt(float x, float y)
{
    return texture(content, (position + vec2(x, y)) * contentMap.xy + contentMap.zw).a;
}

void main()
{
    // Alpha is coverage times translucency. On the outline, the pixels around tell the translucency, and so part the
    // two. An edge between two alphas, as around text on glass, is no outline.
    float alpha = alphaAt(0.0, 0.0);
    vec4 around = vec4(alphaAt(-1.0, -1.0), alphaAt(1.0, -1.0), alphaAt(-1.0, 1.0), alphaAt(1.0, 1.0));
    vec4 least = min(around, vec4(alphaAt(2.0, 1.0), alphaAt(-1.0, 2.0), alphaAt(-2.0, -1.0), alphaAt(1.0, -2.0)));
    bool outline = min(min(least.x, least.y), min(least.z, least.w)) < 0.5 / 255.0;
    float level = max(max(outline ? max(max(around.x, around.y), max(around.z, around.w)) : 0.0, alpha), 1e-3);
    float shadow = texture(source, position * sourceMap.xy + sourceMap.zw).a;

    float inside = alpha * max(1.0 - shadow / level, 0.0);
    // The content is drawn over it, which takes 1 - alpha again.
    float outside = shadow * min((1.0 - alpha / level) / max(1.0 - alpha, 1e-3), 1.0);
    fragColor = vec4(mix(outside, inside, inner));
}
