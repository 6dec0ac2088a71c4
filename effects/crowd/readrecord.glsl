// Reads the record of an instance from a RecordTexture, in which each texel holds the four bytes of one float.
#include "record.glsl"

vec4 s3dArea;

vec4 s3dVectorAt(int index)
{
#if QSSG_ENABLE_DEPTH_PASS
    // Qt 6.4 runs this shader in its depth pass too, but binds none of the material's textures there.
    return vec4(0.0);
#else
    int first = 4 * (int(INSTANCE_DATA.x) + index);
    int width = textureSize(s3dRecords, 0).x;
    uvec4 bits;
    for (int i = 0; i < 4; ++i) {
        uvec4 bytes = uvec4(255.0 * texelFetch(s3dRecords, ivec2((first + i) % width, (first + i) / width), 0) + 0.5);
        bits[i] = bytes.r | bytes.g << 8 | bytes.b << 16 | bytes.a << 24;
    }
    return uintBitsToFloat(bits);
#endif
}

void s3dReadRecord()
{
    s3dArea = s3dVectorAt(0);
    s3dRecord1 = s3dVectorAt(1);
    s3dRecord2 = s3dVectorAt(2);
    s3dRecord3 = s3dVectorAt(3);
    s3dRecord4 = s3dVectorAt(4);
    s3dRecord5 = s3dVectorAt(5);
    s3dRecord6 = s3dVectorAt(6);
    s3dRecord7 = s3dVectorAt(7);
    s3dRecord8 = s3dVectorAt(8);
    s3dRecord9 = s3dVectorAt(9);
    s3dRecord10 = s3dVectorAt(10);
}
