// The input of a fill, and the blending of a fill's ink over a shadow's colour.

struct ShadowPoint
{
    float amount; // how deep the shadow is, from 0 to 1
    vec2 pixel; // px from the camera's axis, x right and y down
    vec3 position; // object space
    vec3 normal;
    vec3 worldPosition;
    vec3 worldNormal;
    vec3 viewDirection; // from the camera into the scene, in world space
    vec3 localViewDirection; // viewDirection, along the object's axes
    vec3 scale; // scene units per object unit
    bool inPixels; // a screen shadow: both positions are in px, with y down
};

ShadowPoint s3dScreenPoint(float amount, vec2 pixel, vec2 origin)
{
    const vec3 front = vec3(0.0, 0.0, 1.0);
    return ShadowPoint(amount, pixel, vec3(pixel - origin, 0.0), front, vec3(pixel, 0.0), front, -front, -front,
                       vec3(1.0), true);
}

#if S3D_HAS_FILL
void s3dLoadFill();
vec4 fill(ShadowPoint p);

// Whether this fragment or another in its 2 x 2 block is in shadow. Derivatives need the whole block to take a branch.
bool s3dNearShadow(float amount)
{
    float near = float(amount > 0.0);
    near += abs(dFdx(near));
    return near + abs(dFdy(near)) > 0.0;
}

// The fill alone, as straight sRGB. Call it only where s3dNearShadow is true.
vec4 s3dInk(ShadowPoint p)
{
    s3dLoadFill();
    vec4 ink = clamp(fill(p), 0.0, 1.0);
    return p.amount > 0.0 ? ink : vec4(0.0);
}
#endif

vec4 s3dShade(ShadowPoint p, vec4 plain)
{
    p.amount = clamp(p.amount, 0.0, 1.0);
    vec4 shade = vec4(plain.rgb, 1.0) * (plain.a * p.amount);
#if S3D_HAS_FILL
    if (s3dNearShadow(p.amount)) {
        vec4 ink = s3dInk(p);
        shade = mix(shade, vec4(ink.rgb, 1.0), ink.a);
    }
#endif
    return shade;
}
