// The vertex shader of relit.frag on a skinned mesh. Other meshes keep Qt's own.
#include "../lib/vertex.glsl"
#include "../lib/skinweights.glsl"

void MAIN()
{
    s3dWeightSum = 1.0;
    VERTEX = s3dMorphed(VERTEX);
}
