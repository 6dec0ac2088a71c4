// Saturates and tints a blurred backdrop. Both colours are premultiplied. The weights are those of CSS's saturate().
vec4 frosted(vec4 behind, float saturation, vec4 tint)
{
    behind.rgb = clamp(mix(vec3(dot(behind.rgb, vec3(0.213, 0.715, 0.072))), behind.rgb, saturation), 0.0, behind.a);
    return tint + behind * (1.0 - tint.a);
}
