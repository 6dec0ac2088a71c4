// Moves an instance into its cell of an atlas. AtlasView writes the instance's colour and data, all in clip space.
#define S3D_INSTANCED
#define S3D_IN_ATLAS
#include "../lib/vertex.glsl"
#include "cellvaryings.glsl"

vec4 s3dMovedToCell(vec4 position, mat4 model)
{
    vec2 up = vec2(1.0, NDC_Y_UP);
    vec2 moved = position.xy * up + INSTANCE_COLOR.xy * position.w;
    s3dInsideCell = vec4(moved - INSTANCE_DATA.xy * position.w, INSTANCE_DATA.zw * position.w - moved);
    s3dFade = INSTANCE_COLOR.z;
    s3dHandedness = sign(dot(cross(model[0].xyz, model[1].xyz), model[2].xyz));
    return vec4(moved * up, position.zw);
}
