// Qt's importer drops small joint weights, so those of a vertex often add up to less than 1. Qt then draws the vertex in
// its right place, but gives it a VAR_WORLD_POSITION and a clip-space w that are too small by this factor.
VARYING float s3dWeightSum;
#define S3D_WEIGHT_SUM s3dWeightSum

// The vertex shader's MAIN() must first set s3dWeightSum to 1.
#ifdef S3D_IN_VERTEX_SHADER
mat4 s3dNoteSkin(mat4 skin)
{
    s3dWeightSum = skin[3][3];
    return skin;
}

#define qt_getSkinMatrix(joints, weights) s3dNoteSkin(qt_getSkinMatrix(joints, weights))
#endif
