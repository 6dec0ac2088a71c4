// Stretches a rectangle over the whole view, which shows s3dArea of the user's view.
VARYING vec2 s3dTexel;

void MAIN()
{
    s3dTexel = s3dArea.xy + vec2(UV0.x, 1.0 - UV0.y) * s3dArea.zw;
    POSITION = vec4((UV0 * 2.0 - 1.0) * vec2(1.0, NDC_Y_UP), 0.5, 1.0);
}
