#include <pattern.glsl>

vec4 tile(TilePoint t)
{
    const vec2 up = vec2(1.0, -1.0); // a Texture's v runs from the bottom
    vec2 uv = (s3dUv * vec4(t.position.x, 1.0 - t.position.y, 0.0, 1.0)).xy;
    vec4 texel = textureGrad(s3dTile, uv, mat2(s3dUv) * (t.dx * up), mat2(s3dUv) * (t.dy * up));
    if (s3dPremultiplied)
        texel.rgb /= max(texel.a, 1e-6);
    return texel * color * vec4(1.0, 1.0, 1.0, t.amount);
}

vec4 fill(ShadowPoint p)
{
    return pattern(p);
}
