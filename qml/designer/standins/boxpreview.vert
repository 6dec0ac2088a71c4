#version 440
// Does the work of effects/passes/box.vert for a ShaderEffect, which has no vertices of its own.
layout(location = 0) in vec4 qt_Vertex;
layout(location = 1) in vec2 qt_MultiTexCoord0;
layout(location = 0) out vec2 place;
layout(location = 1) flat out vec4 box;
layout(location = 2) flat out vec4 boxRadii;
layout(location = 3) flat out vec4 shape;
layout(location = 4) flat out vec4 shapeRadii;
layout(location = 5) flat out vec4 color;
layout(std140, binding = 0) uniform Placement {
    mat4 qt_Matrix;
    float qt_Opacity;
    vec4 area; // its position is from the middle of the box
    vec4 boxIn;
    vec4 boxRadiiIn;
    vec4 shapeIn;
    vec4 shapeRadiiIn;
    vec4 colorIn;
} placement;

void main()
{
    place = placement.area.xy + qt_MultiTexCoord0 * placement.area.zw;
    box = placement.boxIn;
    boxRadii = placement.boxRadiiIn;
    shape = placement.shapeIn;
    shapeRadii = placement.shapeRadiiIn;
    color = placement.colorIn * placement.qt_Opacity;
    gl_Position = placement.qt_Matrix * qt_Vertex;
}
