#version 440
// Passes the vertex attributes of a shape (module/render/boxpaint.h) on to box.frag.
#ifdef BASIC // for OpenGL 2 and ES 2
#define FLAT
#else
#define FLAT flat
#endif
layout(location = 0) in vec4 qt_Vertex;
layout(location = 1) in vec2 placeIn;
layout(location = 2) in vec4 boxIn;
layout(location = 3) in vec4 boxRadiiIn;
layout(location = 4) in vec4 shapeIn;
layout(location = 5) in vec4 shapeRadiiIn;
layout(location = 6) in vec4 colorIn;
layout(location = 0) out vec2 place;
layout(location = 1) FLAT out vec4 box;
layout(location = 2) FLAT out vec4 boxRadii;
layout(location = 3) FLAT out vec4 shape;
layout(location = 4) FLAT out vec4 shapeRadii;
layout(location = 5) FLAT out vec4 color;
layout(std140, binding = 0) uniform Placement {
    mat4 qt_Matrix;
    float qt_Opacity;
} placement;

void main()
{
    place = placeIn;
    box = boxIn;
    boxRadii = boxRadiiIn;
    shape = shapeIn;
    shapeRadii = shapeRadiiIn;
    color = colorIn * placement.qt_Opacity;
    gl_Position = placement.qt_Matrix * qt_Vertex;
}
