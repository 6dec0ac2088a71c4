// The types and functions that the lookups of all shadows in one shader share: see effects/inscene/lookup.glsl.
#ifndef S3D_PLACE_GLSL
#define S3D_PLACE_GLSL

// A pixel of a receiver, in the scene's space.
struct S3dSurface
{
    vec3 position;
    vec3 right; // the step to the next pixel on the right
    vec3 up;
    vec3 facet; // the triangle's normal, on the visible side
    vec3 normal; // the shading normal
    float curvature; // per unit along the surface, so that the viewing angle does not change it
};

// A pixel of a receiver, projected onto a face of the shadow map.
struct S3dPlace
{
    vec2 across; // the face's coordinates: x and y, or for a lamp x / z and y / z
    float face;
    mat3 toFace; // rotates a vector from the scene into the face's space
    float perLength; // the change in `across` over one unit of the scene
    float nearness;
    float perUnit; // the change in nearness over a depth as long as one unit of `across`
    vec2 slope; // the gradient of the receiver's nearness, per unit of `across`
    float facing; // negative if the facet faces the light
    float pixel; // the side of a square with the pixel's area, in units of `across`
    float error; // the rounding error of the nearness
    float curved; // from 0 on a plane to 1 where the next facets leave this one's plane
};

// A place in one tile of the map. Lengths across the light are in texels, and those along it in nearness.
struct S3dSpot
{
    vec2 texel;
    vec4 bounds; // the tile's corners
    bool covered; // whether the tile serves this place at all
    vec2 slope;
    vec2 texelDepth; // a depth as long as a texel's width, and as its height
    float biased; // the receiver's nearness, plus the bias
    float softGap; // the gap from which a penumbra is wide enough for the mask to hold all of it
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
    return tile[3].x == place.face && place.nearness > tile[3].z && all(greaterThan(texel, tile[1].xy))
        && all(lessThan(texel, tile[1].zw));
}

mat4 s3dFirstCovering(S3dPlace place, mat4 tile, mat4 otherwise)
{
    return s3dCovers(tile, place) ? tile : otherwise;
}

// The share of a caster's shadow that hardedge.glsl draws at full resolution. penumbra.glsl draws the rest.
float s3dHardShare(float gap, float softGap)
{
    float share = clamp(1.25 * gap / softGap - 0.25, 0.0, 1.0);
    return 1.0 - share * share * (3.0 - 2.0 * share);
}

// The mask tells one surface from another by a key, which varies linearly over a plane on screen and suits a half float.
// `perW` and `z` are a fragment's 1 / w and its value in the depth buffer.
float s3dDepthKey(bool perspective, float perW, float z)
{
    return perspective ? 256.0 * perW : 1024.0 * z + 0.01;
}

// How far two keys of one surface may be from a common plane, as a share of either, in a mask of `height` texels.
float s3dKeyTolerance(float height)
{
    return 0.002 + 1.0 / max(height, 64.0);
}

// The finished mask holds a key's logarithm in 14 bits. Two close codes differ by this much, times the keys' difference
// as a share of either.
#define S3D_CODES_PER_SHARE 738.7

float s3dKeyCode(float key)
{
    return 512.0 * log2(key) + 8192.0;
}

// A number from 0 to 1 that tells the camera for which a mask was drawn from others. `row` is the first of its matrix.
float s3dCameraSignature(vec3 eye, vec3 row)
{
    return abs(2.0 * fract(dot(eye, vec3(0.53, 0.71, 0.37)) + dot(row, vec3(1.3, 1.9, 2.9)) / dot(abs(row), vec3(1.0)) + log2(dot(row, row))) - 1.0);
}

struct S3dMaskTexel
{
    float left; // the share that the penumbra leaves, of the light that the hard edge leaves
    float key; // the key's code, which is 0 where there is no receiver
    float isHard; // 1 if a hard edge is near
    float weight; // a facet that faces away from the light serves only where no other does
};

// Red is the square root of `left`, which keeps a bright light's umbra smooth. Green and blue hold the key's code above
// two flags. `key` is negative on a facet that faces away, and 0 where there is no receiver.
vec4 s3dPackMask(float left, float key, bool isHard, float signature)
{
    float code = clamp(floor(s3dKeyCode(max(abs(key), 1e-9)) + 0.5), 0.0, 16383.0);
    float high = floor(code / 64.0);
    return vec4(sqrt(left), vec2(high, code - 64.0 * high + (isHard ? 64.0 : 0.0) + (key < 0.0 ? 128.0 : 0.0)) / 255.0, signature);
}

S3dMaskTexel s3dUnpackMask(vec4 texel)
{
    float low = 255.0 * texel.b;
    bool facesAway = low > 127.5;
    low -= facesAway ? 128.0 : 0.0;
    float isHard = step(63.5, low);
    return S3dMaskTexel(texel.r * texel.r, 64.0 * (255.0 * texel.g - isHard) + low, isHard, facesAway ? 1e-9 : 1.0);
}

#endif
