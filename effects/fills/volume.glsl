#include <space.glsl>

const float densest = 0.9;

// The alpha of a sphere in each cell, in closed form. The ray is followed from one layer of cells to the next along
// its main axis. The spheres are so small that it can touch only the nearest in each layer.
float spheres(vec3 from, vec3 ray, float fragment)
{
    const float radius = 0.25;
    const float pi = 3.14159265;

    vec3 steep = abs(ray);
    float climb = max(steep.x, max(steep.y, steep.z));
    from = fract(from);
    vec3 forward = from * sign(ray);
    float height = steep.z == climb ? forward.z : steep.y == climb ? forward.y : forward.x;
    float inside = 0.0;
    float rim = 2.0 * radius * max(fragment, 1e-4);
    float firstLayer = ceil(height - 0.5 - radius) + 0.5 - height;
    for (float t = firstLayer / climb; t < s3dDepth + radius / climb; t += 1.0 / climb) {
        vec3 toCentre = 0.5 - fract(from + t * ray);
        float along = dot(toCentre, ray);
        float squared = max(radius * radius - dot(toCentre, toCentre) + along * along + 0.5 * rim, 0.0);
        float halfChord = squared * inversesqrt(max(squared, 2.0 * rim));
        inside += max(min(t + along + halfChord, s3dDepth) - max(t + along - halfChord, 0.0), 0.0);
    }

    // The mean tone. Seen along an axis the spheres hide one another, and ink only a part of the surface.
    float drift = sqrt(max(1.0 - climb * climb, 0.0)) * s3dDepth;
    float most = densest * min(pi * radius * radius + 2.0 * radius * drift, 1.0);
    float mean = most * tanh(min(s3dDensity * s3dDepth * 4.0 / 3.0 * pi * radius * radius * radius / most, 9.0));
    return mix(min(s3dDensity * inside, densest), mean, patternFade(1.5 * fragment));
}

float march(vec3 from, vec3 ray, float fragment)
{
    ivec2 texels = textureSize(s3dStrip, 0);
    int side = min(texels.x, texels.y);
    // An item's texture is rounded to device pixels, so its shape is judged in QML.
    if (s3dFromItem ? s3dItemMisshapen : max(texels.x, texels.y) % side != 0)
        return 0.0;
    float slices = round(float(max(texels.x, texels.y)) / float(side));
    vec2 next = texels.x > texels.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
    vec2 slice = mix(vec2(1.0), vec2(1.0 / slices), next);
    // Coarser levels than one texel to a slice would mix the slices.
    float level = min(log2(max(1.5 * fragment * float(side), 1.0)), log2(float(side)));
    float margin = 0.5 * exp2(level) / float(side);
    vec2 flip = s3dFromItem ? vec2(1.0, 0.0) : vec2(-1.0, 1.0);

    float stride = s3dDepth / float(s3dSteps);
    float alpha = 0.0;
    for (int i = 0; i < s3dSteps && alpha < densest; ++i) {
        vec3 at = fract((from + (float(i) + 0.5) * stride * ray) * vec3(1.0, -1.0, -1.0));
        float z = at.z * slices - 0.5;
        vec2 within = clamp(at.xy, margin, 1.0 - margin);
        vec4 uv = (within.xyxy + next.xyxy * mod(floor(z) + vec4(0.0, 0.0, 1.0, 1.0), slices)) * slice.xyxy;
        uv.yw = uv.yw * flip.x + flip.y;
        float red = mix(textureLod(s3dStrip, uv.xy, level).r, textureLod(s3dStrip, uv.zw, level).r, fract(z));
        alpha += s3dDensity * red * stride;
    }
    return min(alpha, densest);
}

vec4 fill(ShadowPoint p)
{
    PatternPoint q = patternPoint(p);
    // Only the part of a fragment's step that lies across the ray moves the pattern.
    float fragment = max(length(cross(dFdx(q.position), q.viewDirection)),
                         length(cross(dFdy(q.position), q.viewDirection)));
    float alpha;
    if (s3dSpheres)
        alpha = spheres(q.position, q.viewDirection, fragment);
    else
        alpha = march(q.position, q.viewDirection, fragment);
    return vec4(color.rgb, color.a * alpha * p.amount);
}
