#include <space.glsl>

const float densest = 0.9;

// The alpha of a grid of spheres, one per cell, in closed form. The ray steps from one layer of cells to the next along
// its main axis. The spheres are so small that the ray can touch only the nearest sphere in each layer.
float spheres(vec3 from, vec3 ray, float fragment)
{
    const float radius = 0.25;
    const float pi = 3.14159265;

    // Mirror and swap the axes so that the ray runs mainly along +z.
    vec3 steep = abs(ray);
    float climb = max(steep.x, max(steep.y, steep.z));
    from = fract(mix(from, -from, lessThan(ray, vec3(0.0))));
    from = steep.z == climb ? from : steep.y == climb ? from.zxy : from.yzx;
    vec2 lean = (steep.z == climb ? steep : steep.y == climb ? steep.zxy : steep.yzx).xy;

    float stride = 1.0 / climb;
    float rim = 2.0 * radius * max(fragment, 1e-4); // a fragment's width, in the squared radius
    float outer = radius * radius + 0.5 * rim;
    float ramp = inversesqrt(2.0 * rim);
    float end = s3dDepth + radius * stride;
    float inside = 0.0;
    for (float t = (from.z > 0.5 + radius ? 1.5 - from.z : 0.5 - from.z) * stride; t < end; t += stride) {
        vec2 toCentre = 0.5 - fract(from.xy + t * lean);
        float along = dot(toCentre, lean);
        float squared = max(outer - dot(toCentre, toCentre) + along * along, 0.0);
        float halfChord = min(sqrt(squared), squared * ramp);
        along += t;
        inside += max(min(along + halfChord, s3dDepth) - max(along - halfChord, 0.0), 0.0);
    }

    // The mean tone. Seen along an axis the spheres hide one another, and ink only a part of the surface.
    float drift = length(lean) * s3dDepth;
    float most = densest * min(pi * radius * radius + 2.0 * radius * drift, 1.0);
    float total = s3dDensity * s3dDepth * (4.0 / 3.0 * pi * radius * radius * radius);
    float mean = most * total * inversesqrt(most * most + total * total);
    return mix(min(s3dDensity * inside, densest), mean, patternFade(1.5 * fragment));
}

float march(vec3 from, vec3 ray, float fragment)
{
    vec2 texels = vec2(textureSize(s3dStrip, 0));
    float side = min(texels.x, texels.y);
    float slices = round(max(texels.x, texels.y) / side);
    // An item's texture is rounded to device pixels, so its shape is judged in QML.
    if (s3dFromItem ? s3dItemMisshapen : slices * side != max(texels.x, texels.y))
        return 0.0;
    vec2 next = texels.x > texels.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
    vec2 slice = mix(vec2(1.0), vec2(1.0 / slices), next);
    // A mip level with less than one texel per slice would mix the slices.
    float margin = 0.5 * clamp(1.5 * fragment, 1.0 / side, 1.0);
    float level = log2(2.0 * margin * side);
    vec2 flip = s3dFromItem ? vec2(1.0, 0.0) : vec2(-1.0, 1.0);

    float stride = s3dDepth / float(s3dSteps);
    float alpha = 0.0;
    for (int i = 0; i < s3dSteps && alpha < densest; ++i) {
        vec3 at = fract((from + (float(i) + 0.5) * stride * ray) * vec3(1.0, -1.0, -1.0));
        float z = at.z * slices - 0.5;
        vec2 within = clamp(at.xy, margin, 1.0 - margin);
        vec2 pair = vec2(z < 0.0 ? slices - 1.0 : floor(z), z >= slices - 1.0 ? 0.0 : floor(z) + 1.0);
        vec4 uv = (within.xyxy + next.xyxy * pair.xxyy) * slice.xyxy;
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
    vec3 dx = cross(dFdx(q.position), q.viewDirection);
    vec3 dy = cross(dFdy(q.position), q.viewDirection);
    float fragment = sqrt(max(dot(dx, dx), dot(dy, dy)));
    float alpha;
    if (s3dSpheres)
        alpha = spheres(q.position, q.viewDirection, fragment);
    else
        alpha = march(q.position, q.viewDirection, fragment);
    return vec4(color.rgb, color.a * alpha * p.amount);
}
