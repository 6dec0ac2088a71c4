#version 440
// Hands each cell's values to the CELLS variant of a filter. Qt's baker keeps the input at location 7 for itself.
layout(location = 0) in vec4 corner;
layout(location = 1) in vec2 cornerPosition;
layout(location = 2) in vec4 cell0;
layout(location = 3) in vec4 cell1;
layout(location = 4) in vec4 cell2;
layout(location = 5) in vec4 cell3;
layout(location = 6) in vec4 cell4;
layout(location = 8) in vec4 cell5;
layout(location = 9) in vec4 cell6;
layout(location = 10) in vec4 cell7;
layout(location = 0) out vec2 position;
layout(location = 1) flat out vec4 sourceMap;
layout(location = 2) flat out vec4 sourceBounds;
layout(location = 3) flat out vec4 value0;
layout(location = 4) flat out vec4 value1;
layout(location = 5) flat out vec4 value2;
layout(location = 6) flat out vec4 value3;
layout(location = 7) flat out vec4 value4;
layout(location = 8) flat out vec4 value5;
layout(std140, binding = 0) uniform Placement {
    mat4 qt_Matrix;
} placement;

void main()
{
    position = cornerPosition;
    sourceMap = cell0;
    sourceBounds = cell1;
    value0 = cell2;
    value1 = cell3;
    value2 = cell4;
    value3 = cell5;
    value4 = cell6;
    value5 = cell7;
    gl_Position = placement.qt_Matrix * corner;
}
