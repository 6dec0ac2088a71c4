#version 440
// One axis of a separable Gaussian blur, with linear sampling: each tap reads two texels.
#extension GL_GOOGLE_include_directive : require
#include "filter.glsl"
#ifdef CELLS
#define stride value0.xy
#define falloff value0.z
#define pairs int(value0.w)
#else
layout(std140, binding = 0) uniform Uniforms {
    FILTER_UNIFORMS
    vec2 stride; // one texel along the axis
    float falloff; // the first neighbour's weight divided by the centre's
    int pairs; // the taps on each side of the centre
};
#endif

void main()
{
    vec2 centre = position * sourceMap.xy + sourceMap.zw;
    vec2 along = stride * sourceMap.xy;
    vec4 sum = textureLod(source, withinSource(centre), 0.0);
    float total = 1.0;
    float weight = 1.0;
    float ratio = falloff;
    for (int i = 0; i < pairs; ++i) {
        float inner = weight * ratio;
        ratio *= falloff * falloff;
        weight = inner * ratio;
        ratio *= falloff * falloff;
        float both = inner + weight;
        vec2 offset = along * (float(2 * i + 1) + weight / both);
        sum += both * (textureLod(source, withinSource(centre + offset), 0.0) + textureLod(source, withinSource(centre - offset), 0.0));
        total += 2.0 * both;
    }
    fragColor = sum / total;
}
