// A quad in the place of a node's 2D items.
#include "castervaryings.glsl"

void MAIN()
{
    s3dUvs = UV0.xyxy;
    s3dVertexAlpha = 1.0;
    s3dWeightSum = 1.0;
    s3dHandedness = 0.0;
    POSITION = VIEWPROJECTION_MATRIX * toScene * vec4(area.xy + UV0 * area.zw, 0.0, 1.0);
}
