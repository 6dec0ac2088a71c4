// The exposure and tone mapping of an ExtendedSceneEnvironment, for a view whose colours are premultiplied.
// ToneCurve.qml explains the matrix.
void MAIN()
{
    vec4 color = texture(INPUT, INPUT_UV);
    vec3 x = max(color.rgb, 0.0) / max(color.a, 1e-4) * tone[2].x;
    vec3 y = min(x * (tone[0].x * x + tone[0].y) / (x * (tone[1].x * x + tone[1].y) + tone[1].z), 1.0);
    vec3 encoded = mix(1.055 * pow(y, vec3(1.0 / 2.4)) - 0.055, 12.92 * y, lessThan(y, vec3(0.0031308)));
    FRAGCOLOR = vec4(tone[2].z > 0.0 ? encoded : y, 1.0) * color.a;
}
