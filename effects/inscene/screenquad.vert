// Stretches the front of a cube over s3dArea of the view, at the near plane, and drops the cube's other faces.
VARYING vec2 s3dTexel;

void MAIN()
{
#ifdef S3D_IN_CROWD
    s3dReadRecord();
#endif
    s3dTexel = s3dArea.xy + step(0.0, VERTEX.xy) * s3dArea.zw;
    // Another View3D may import the scene and see it from elsewhere. The quad is dropped in such a view.
    bool ownView = distance(CAMERA_POSITION, s3dEye) <= 1e-4 * length(s3dEye) + 1e-6;
    vec2 clip = (2.0 * s3dTexel / s3dWhole.zw - 1.0) * vec2(1.0, -NDC_Y_UP);
    POSITION = NORMAL.z > 0.5 && ownView ? vec4(clip, NEAR_CLIP_VALUE + 1e-6, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
