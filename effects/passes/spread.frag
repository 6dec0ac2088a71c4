#version 440
// The largest alpha on a ring and at its centre, or the smallest. Rings of growing size add up to a disc.
layout(location = 0) in vec2 position;
layout(location = 0) out vec4 fragColor;
layout(std140, binding = 0) uniform Uniforms {
    mat4 qt_Matrix;
    float qt_Opacity;
    vec4 area;
    vec4 sourceMap;
    vec2 turn; // the cosine and sine of the angle between taps
    float radius;
    float core; // four more taps this far out, for the first ring
    float sense; // 1 grows and -1 shrinks
    int pairs;
};
layout(binding = 1) uniform sampler2D source;

float across(vec2 offset)
{
    vec2 centre = position * sourceMap.xy + sourceMap.zw;
    vec2 away = offset * sourceMap.xy;
    return max(sense * textureLod(source, centre + away, 0.0).a, sense * textureLod(source, centre - away, 0.0).a);
}

void main()
{
    float best = max(across(vec2(0.0)), max(across(vec2(core, 0.0)), across(vec2(0.0, core))));
    vec2 offset = vec2(radius, 0.0);
    for (int i = 0; i < pairs && best < max(sense, 0.0); ++i) {
        best = max(best, across(offset));
        offset = vec2(offset.x * turn.x - offset.y * turn.y, offset.x * turn.y + offset.y * turn.x);
    }
    fragColor = vec4(sense * best);
}
