// The inputs and the output that every filter has. Filter.qml provides them.
layout(location = 0) in vec2 position; // in the view's texels
layout(location = 0) out vec4 fragColor;
layout(binding = 1) uniform sampler2D source;

// The first members of a filter's uniform block. `area` is the x, y, width and height of the pass, and a position times
// sourceMap.xy, plus sourceMap.zw, is a coordinate in `source`.
#define FILTER_UNIFORMS mat4 qt_Matrix; float qt_Opacity; vec4 area; vec4 sourceMap;
