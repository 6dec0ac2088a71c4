#version 440
// Gives every filter its pixel's position, in texels. A "map" uniform takes a position to UV: scale xy, offset zw.
layout(location = 0) in vec4 qt_Vertex;
layout(location = 1) in vec2 qt_MultiTexCoord0;
layout(location = 0) out vec2 position;
layout(std140, binding = 0) uniform Placement {
    mat4 qt_Matrix;
    float qt_Opacity;
    vec4 area; // the x, y, width and height that the pass covers, in texels
} placement;

void main()
{
    position = placement.area.xy + qt_MultiTexCoord0 * placement.area.zw;
    gl_Position = placement.qt_Matrix * qt_Vertex;
}
