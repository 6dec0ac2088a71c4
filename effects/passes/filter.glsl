// The inputs and the output that every filter has. Filter.qml provides them; or, in the variant that is baked with
// CELLS, an AtlasPass does, with other values for each cell.
layout(location = 0) in vec2 position; // in the view's texels
layout(location = 0) out vec4 fragColor;
layout(binding = 1) uniform sampler2D source;

#ifdef CELLS
layout(location = 1) flat in vec4 sourceMap;
layout(location = 2) flat in vec4 sourceBounds; // the coordinates of the source cell's first and last texels
layout(location = 3) flat in vec4 value0;
layout(location = 4) flat in vec4 value1;
layout(location = 5) flat in vec4 value2;
layout(location = 6) flat in vec4 value3;
layout(location = 7) flat in vec4 value4;
layout(location = 8) flat in vec4 value5;

// These two clamp a tap to the source's cell, as the sampler clamps it to a texture that holds one shadow.
#define withinSource(uv) clamp(uv, sourceBounds.xy, sourceBounds.zw)
#define sourceTexels() ivec4(sourceBounds * vec2(textureSize(source, 0)).xyxy)
#else
// The first members of a filter's uniform block. `area` is the x, y, width and height of the pass, and a position times
// sourceMap.xy, plus sourceMap.zw, is a coordinate in `source`.
#define FILTER_UNIFORMS mat4 qt_Matrix; float qt_Opacity; vec4 area; vec4 sourceMap;

#define withinSource(uv) (uv)
#define sourceTexels() ivec4(0, 0, textureSize(source, 0) - 1)
#endif
