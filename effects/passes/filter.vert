#version 440
// Tells every filter the position of its pixel, in texels. A "map" takes that to a texture's coordinates.
layout(location = 0) in vec4 qt_Vertex;
layout(location = 1) in vec2 qt_MultiTexCoord0;
layout(location = 0) out vec2 position;
layout(std140, binding = 0) uniform Placement {
    mat4 qt_Matrix;
    float qt_Opacity;
    vec4 area;
} placement;

void main()
{
    position = placement.area.xy + qt_MultiTexCoord0 * placement.area.zw;
    gl_Position = placement.qt_Matrix * qt_Vertex;
}
