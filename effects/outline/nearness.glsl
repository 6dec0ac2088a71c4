// The alpha of a view of casters' colours: see effects/lib/inktint.glsl.
float s3dNearness()
{
    float near = PROJECTION_MATRIX[3][2] / (PROJECTION_MATRIX[2][2] + NEAR_CLIP_VALUE);
    return PROJECTION_MATRIX[2][3] == 0.0 ? -1.0 - 1e4 * FRAGCOORD.z : 1e4 * near * FRAGCOORD.w * s3dWeightSum;
}
