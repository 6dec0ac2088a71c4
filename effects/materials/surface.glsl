// The ShadowPoint of a fragment on a mesh.
#include "shade.glsl"

// From clip space to the viewport: 0 to 1, running the same way as FRAGCOORD.
vec2 s3dViewportShare(vec4 clip)
{
    return clip.xy * (1.0 / clip.w) * vec2(0.5, 0.5 * FRAMEBUFFER_Y_UP * NDC_Y_UP) + 0.5;
}

// In a view's own texture, FRAGCOORD is `share` times the viewport's size. Dividing gives the size more exactly than a
// derivative, which is off by a percent on a small triangle. Near an edge the quotient is poor too, so there the size
// comes from the other axis and the aspect ratio, if the two estimates agree.
vec2 s3dViewportSize(vec2 share)
{
    vec2 size = FRAGCOORD.xy / max(share, 1e-6);
    float aspect = abs(PROJECTION_MATRIX[1][1] / PROJECTION_MATRIX[0][0]);
    vec2 other = vec2(size.y * aspect, size.x / aspect);
    vec2 believed = step(FRAGCOORD.xy, FRAGCOORD.yx) * step(abs(other * share - FRAGCOORD.xy), vec2(0.02));
    return round(mix(size, other, believed));
}

vec2 s3dPixel(vec3 worldPosition)
{
    vec2 share = s3dViewportShare(VIEWPROJECTION_MATRIX * vec4(worldPosition, 1.0));
    vec2 axis = s3dViewportShare(PROJECTION_MATRIX[3] - PROJECTION_MATRIX[2]);
    vec2 fragments = s3dView.z > 0.0 ? (share - axis) * s3dView.zw : FRAGCOORD.xy - axis * s3dViewportSize(share);
    return fragments * vec2(1.0, -FRAMEBUFFER_Y_UP) / s3dView.xy;
}

// `axes` is the upper left of the model matrix.
ShadowPoint s3dSurfacePoint(float amount, vec3 position, vec3 normal, mat3 axes, vec3 worldPosition, vec3 worldNormal)
{
    bool parallel = PROJECTION_MATRIX[2][3] == 0.0;
    vec3 forward = -vec3(VIEW_MATRIX[0][2], VIEW_MATRIX[1][2], VIEW_MATRIX[2][2]);
    vec3 ray = normalize(parallel ? forward : worldPosition - CAMERA_POSITION);
    vec3 scale = max(vec3(length(axes[0]), length(axes[1]), length(axes[2])), 1e-12);
    return ShadowPoint(amount, s3dPixel(worldPosition), position, normalize(normal), worldPosition,
                       normalize(worldNormal), ray, ray * axes / scale, scale, false);
}
