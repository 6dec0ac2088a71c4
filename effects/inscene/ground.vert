// Lays the front of a cube on s3dArea of a contact shadow's plane, and drops its other faces.
VARYING vec2 s3dTexel;
VARYING vec3 s3dWorld;

void MAIN()
{
#ifdef S3D_IN_CROWD
    s3dReadRecord();
#endif
    s3dTexel = s3dArea.xy + step(0.0, VERTEX.xy) * s3dArea.zw;
    s3dWorld = (s3dFromBands * vec4(s3dTexel, 0.0, 1.0)).xyz;

    // The quad is lifted a tenth of a pixel to the camera's side, to avoid z-fighting with a floor at any angle.
    vec3 normal = s3dFromBands[2].xyz;
    vec3 toEye = PROJECTION_MATRIX[2][3] == 0.0 ? vec3(VIEW_MATRIX[0][2], VIEW_MATRIX[1][2], VIEW_MATRIX[2][2]) : CAMERA_POSITION - s3dWorld;
    float pixel = 2.0 * (VIEWPROJECTION_MATRIX * vec4(s3dWorld, 1.0)).w / abs(PROJECTION_MATRIX[1][1]) / s3dWhole.w;
    float lift = 0.1 * pixel + 3e-7 * length(s3dFromBands[3].xyz);
    POSITION = VIEWPROJECTION_MATRIX * vec4(s3dWorld + normal * (sign(dot(normal, toEye)) * lift), 1.0);
    POSITION.z -= 5e-7 * (1.0 - NEAR_CLIP_VALUE) * POSITION.w;
    POSITION = NORMAL.z > 0.5 ? POSITION : vec4(2.0, 2.0, 2.0, 1.0);
}
