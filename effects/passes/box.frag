#version 440
// An analytic Gaussian blur of a rounded rectangle, outside a box or inside it: the exact blur of the plain rectangle,
// less a fitted term for each rounded corner. Corners are ordered top left, top right, bottom left, bottom right.
#ifdef BASIC // for OpenGL 2 and ES 2
#define FLAT
#else
#define FLAT flat
#endif
layout(location = 0) in vec2 place; // from the box's middle
layout(location = 1) FLAT in vec4 box; // the box's half size; σ; and 1 for an inset shadow
layout(location = 2) FLAT in vec4 boxRadii;
layout(location = 3) FLAT in vec4 shape; // the blurred rectangle's middle and half size
layout(location = 4) FLAT in vec4 shapeRadii;
layout(location = 5) FLAT in vec4 color;
layout(location = 0) out vec4 fragColor;

// The normal distribution function (CDF), to within 0.16 / 255.
vec4 below(vec4 x)
{
    x = clamp(x, -8.0, 8.0);
    x *= 0.80406 + x * x * (0.10183 + x * x * 0.0252);
    return 0.5 + 0.5 * x * inversesqrt(1.0 + x * x);
}

// How far a point lies inside the left, right, top and bottom edges.
vec4 depthsOf(vec2 point, vec2 halfSize)
{
    return halfSize.xxyy + vec4(point.x, -point.x, point.y, -point.y);
}

// How far a point with these depths lies outside each corner's chord, times √2.
vec4 pastChords(vec4 depths, vec4 radii)
{
    return radii - depths.xyxy - depths.zzww;
}

// Returns 1 in the largest component (the first, in a tie), and 0 in the others.
vec4 largest(vec4 values)
{
    vec3 later = step(vec3(max(values.y, max(values.z, values.w)), max(values.z, values.w), values.w), values.xyz);
    return vec4(later, 1.0) * vec4(1.0, 1.0 - later.x, 1.0 - max(later.x, later.y), 1.0 - max(later.x, max(later.y, later.z)));
}

// The two depths and the radius at one corner.
vec3 cornerOf(vec4 which, vec4 depths, vec4 radii)
{
    return vec3(dot(which, depths.xyxy), dot(which, depths.zzww), dot(which, radii));
}

// How much of a pixel of this size lies in the shape, with no blur.
float coverage(vec4 depths, vec3 corner, vec2 pixel)
{
    vec4 inside = clamp(0.5 + depths / pixel.xxyy, 0.0, 1.0);
    vec2 outward = max(corner.z - corner.xy, 1e-4);
    float away = length(outward);
    float arc = 0.5 + (corner.z - away) * away / length(outward * pixel);
    float straight = (inside.x + inside.y - 1.0) * (inside.z + inside.w - 1.0);
    return min(outward.x, outward.y) > 1e-4 ? clamp(arc, 0.0, straight) : straight;
}

// The blur of the area that rounding cuts off a corner. Lengths are in σ. The constants are fitted to the true
// integral, and keep both approximations below within 1.3 / 255 of it.
float leftOut(vec3 corner)
{
    float radius = corner.z;
    float inward = 0.70711 * (corner.x + corner.y);
    float along = 0.70711 * (corner.x - corner.y);

    // The area cut off by a small radius blurs into a Gaussian.
    vec2 spreads = inversesqrt(1.0 + vec2(0.015, 0.0568) * radius * radius);
    vec2 apart = vec2(inward - 0.31 * radius, along) * spreads;
    float small = 0.03417 * radius * radius * spreads.x * spreads.y * exp(-0.5 * dot(apart, apart));

    // For a large radius, sum over four lines parallel to the diagonal, which cross the outline at 45° or more.
    vec4 lines = abs(along + vec4(-2.1678, -0.6553, 0.6553, 2.1678));
    vec4 onArc = min(lines, 0.70711 * radius);
    vec4 outline = 1.41421 * radius - sqrt(radius * radius - onArc * onArc) + lines - onArc;
    vec2 square = below(corner.xyxy).xy;
    float large = square.x * square.y - dot(below(inward - outline), vec4(0.06687, 0.43313, 0.43313, 0.06687));
    return radius < 2.5 ? small : large;
}

void main()
{
    vec2 across = dFdx(place), down = dFdy(place);
    vec2 squared = max(across * across + down * down, 1e-10);
    vec2 pixel = sqrt(squared);

    vec4 depths = depthsOf(place - shape.xy, shape.zw);
    vec4 past = pastChords(depths, shapeRadii);
    vec4 which = largest(past);
    vec3 corner = cornerOf(which, depths, shapeRadii);
    float sharp = coverage(depths, corner, pixel);

    // The pixel's own width across the nearest edge adds to the blur. A sheared pixel is wider towards two of the
    // corners than towards the other two.
    float level = clamp(0.5 + 0.5 * (corner.x - corner.y) / (corner.z + box.z + pixel.x), 0.0, 1.0);
    float shear = (across.x * across.y + down.x * down.y) * dot(which, vec4(1.0, -1.0, -1.0, 1.0));
    float width = max(mix(squared.x, squared.y, level) + 2.0 * sqrt(level - level * level) * shear, 1e-10);
    float perSigma = inversesqrt(box.z * box.z + width / 12.0);
    vec4 edges = below(depths * perSigma);
    float soft = (edges.x + edges.y - 1.0) * (edges.z + edges.w - 1.0);

    // Most pixels have one corner within reach, or none.
    past = past * perSigma + 3.5;
    for (int i = 0; i < 4; ++i) {
        soft -= leftOut(corner * perSigma) * clamp(dot(which, past), 0.0, 1.0);
        past = mix(past, vec4(-1.0), which);
        if (max(max(past.x, past.y), max(past.z, past.w)) <= 0.0)
            break;
        which = largest(past);
        corner = cornerOf(which, depths, shapeRadii);
    }
    float amount = mix(sharp, clamp(soft, 0.0, 1.0), clamp(8.0 * box.z * box.z / width, 0.0, 1.0));

    depths = depthsOf(place, box.xy);
    float within = coverage(depths, cornerOf(largest(pastChords(depths, boxRadii)), depths, boxRadii), pixel);
    fragColor = color * (box.w > 0.5 ? (1.0 - amount) * within : amount * (1.0 - within));
}
