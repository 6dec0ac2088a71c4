#ifndef S3D_DEPTH_GLSL
#define S3D_DEPTH_GLSL

// Stores depth in the three colour bytes of an RGBA8 texel. The 24 bits hold the "nearness", which is 1 minus the depth,
// so that a cleared texel is as far away as possible.
vec3 s3dPackDepth(float depth)
{
    vec3 bytes = floor((16777215.0 - min(floor(depth * 16777215.0 + 0.5), 16777215.0)) / vec3(65536.0, 256.0, 1.0));
    return (bytes - 256.0 * vec3(0.0, bytes.xy)) / 255.0;
}

float s3dUnpackNearness(vec4 texel)
{
    return dot(floor(texel.rgb * 255.0 + 0.5), vec3(65536.0, 256.0, 1.0)) / 16777215.0;
}

float s3dUnpackDepth(vec4 texel)
{
    return s3dUnpackNearness(1.0 - texel);
}

// A view of casters stores two depths of 12 bits in the same bytes: see effects/proxies/casters.frag.
vec3 s3dPackCasters(vec2 depths)
{
    depths = floor(clamp(depths, 0.0, 1.0) * 4095.0 + 0.5);
    vec2 high = floor(depths / 16.0);
    vec2 low = depths - 16.0 * high;
    return vec3(high, 16.0 * low.x + low.y) / 255.0;
}

vec2 s3dUnpackCasters(vec4 texel)
{
    vec3 bytes = floor(texel.rgb * 255.0 + 0.5);
    float low = floor(bytes.b / 16.0);
    return (bytes.rg * 16.0 + vec2(low, bytes.b - 16.0 * low)) / 4095.0;
}

// Converts a depth buffer's value into a depth that grows evenly from the near plane to the far plane.
float s3dLinearDepth(float z, float planeRatio)
{
    return z * planeRatio / (1.0 - z * (1.0 - planeRatio));
}

// Samples without filtering, which would mix the packed bytes.
vec4 s3dTexelAt(sampler2D image, vec2 uv)
{
    ivec2 size = textureSize(image, 0);
    return texelFetch(image, clamp(ivec2(uv * vec2(size)), ivec2(0), size - 1), 0);
}

#endif
