// What the lookups of all shadows in one shader share: see lookup.glsl.
#ifndef S3D_PLACE_GLSL
#define S3D_PLACE_GLSL

// A fragment of a receiver, in the scene's space.
struct S3dSurface
{
    vec3 position;
    vec3 right; // the step to the next pixel on the right
    vec3 up;
    vec3 facet; // the triangle's normal, on the visible side
    vec3 normal; // the shading normal
    float curvature; // per unit along the surface, so that the viewing angle does not change it
};

// A fragment of a receiver, projected onto a face of the shadow map.
struct S3dPlace
{
    vec2 across; // the face's coordinates: x and y, or with perspective x / z and y / z
    float face;
    float nearness;
    float perUnit; // the change in nearness over a depth as long as one unit of `across`
    vec2 slope; // the gradient of the receiver's nearness, per unit of `across`
    mat2 pixel; // the two sides of the screen pixel
    vec2 footprint; // the size of the screen pixel's bounding box
    vec3 toEye; // a step of a few pixels towards the camera, in `across` and nearness
    float error; // the floating-point error of the nearness
};

// Rotates a vector from the light's space into a cube face's, as LightSpace::toFace() does.
vec3 s3dToFace(vec3 v, float face)
{
    float side = 1.0 - 2.0 * mod(face, 2.0);
    return face < 2.0 ? vec3(side * v.x, v.y, side * v.z)
         : face < 4.0 ? vec3(-side * v.z, v.y, side * v.x) : vec3(v.x, -side * v.z, side * v.y);
}

bool s3dCovers(mat4 tile, S3dPlace place)
{
    vec2 texel = place.across * tile[0].xy + tile[0].zw;
    return tile[3].x == place.face && place.nearness > tile[3].z && all(greaterThan(texel, tile[1].xy)) && all(lessThan(texel, tile[1].zw));
}

mat4 s3dTileFor(S3dPlace place, mat4 first, mat4 second, mat4 third, mat4 fourth, mat4 fifth, mat4 sixth)
{
    mat4 tile = s3dCovers(fifth, place) ? fifth : sixth;
    tile = s3dCovers(fourth, place) ? fourth : tile;
    tile = s3dCovers(third, place) ? third : tile;
    tile = s3dCovers(second, place) ? second : tile;
    return s3dCovers(first, place) ? first : tile;
}

struct S3dCastResult
{
    float blocked; // the share of the light that casters block
    float amount; // how much of a painted shadow covers the fragment
};

// The position is `origin` plus `offset`. An offset from the camera keeps its derivatives precise in a vast scene.
S3dSurface s3dSurfaceAt(vec3 origin, vec3 offset, vec3 worldNormal)
{
    vec3 right = dFdx(offset);
    vec3 up = dFdy(offset);
    vec3 facet = normalize(cross(normalize(right), normalize(up))) * FRAMEBUFFER_Y_UP;
    float side = dot(worldNormal, facet);
    // A multisampled pixel's centre can lie outside the triangle, where the extrapolated normal is too long and wrong.
    bool trusted = abs(side) > 0.01 && dot(worldNormal, worldNormal) < 1.02;
    vec3 normal = trusted ? normalize(worldNormal * side) : facet;
    float curvature = max(length(dFdx(worldNormal)) / length(right), length(dFdy(worldNormal)) / length(up));
    return S3dSurface(origin + offset, right, up, facet, normal, curvature);
}

S3dSurface s3dSurfaceAt(vec3 worldPosition, vec3 worldNormal)
{
    return s3dSurfaceAt(vec3(0.0), worldPosition, worldNormal);
}

#endif
