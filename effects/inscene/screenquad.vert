// Stretches the front of a cube over s3dArea of the view, at the near plane, and drops the cube's other faces.
#include "ownview.glsl"

VARYING vec2 s3dTexel;

void MAIN()
{
#ifdef S3D_IN_CROWD
    s3dReadRecord();
#endif
    s3dTexel = s3dArea.xy + step(0.0, VERTEX.xy) * s3dArea.zw;
    vec2 clip = (2.0 * s3dTexel / s3dWhole.zw - 1.0) * vec2(1.0, -NDC_Y_UP);
    POSITION = NORMAL.z > 0.5 && s3dIsOwnView() ? vec4(clip, NEAR_CLIP_VALUE + 1e-6, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
