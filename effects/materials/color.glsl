// Exact colours. "Light" is what a shaded material hands to Qt's tone mapping, and "display" is sRGB on the screen.

vec3 s3dDecode(vec3 display)
{
    return mix(display / 12.92, pow((display + 0.055) / 1.055, vec3(2.4)), step(0.04045, display));
}

vec3 s3dEncode(vec3 linear)
{
    return mix(linear * 12.92, 1.055 * pow(max(linear, 0.003), vec3(1.0 / 2.4)) - 0.055, step(0.0031308, linear));
}

// Each tone curve is a ratio of two quadratics, given by their factors of x squared, x and 1.
#if QSSG_ENABLE_ACES_TONEMAPPING // Narkowicz's fit
#define S3D_CURVE mat2x3(2.51, 0.03, 0.0, 2.43, 0.59, 0.14)
#elif QSSG_ENABLE_FILMIC_TONEMAPPING // Hable's, exposed twice and white at 11.2
#define S3D_CURVE mat2x3(0.772276, 0.0459688, 0.0, 0.6, 1.0, 0.06)
#elif QSSG_ENABLE_HEJLDAWSON_TONEMAPPING // Hejl and Burgess-Dawson's, which includes the encoding
#define S3D_CURVE mat2x3(6.2, 0.5, 0.0, 6.2, 1.7, 0.06)
#endif

#ifdef S3D_CURVE
vec3 s3dCurve(vec3 x)
{
    const mat2x3 k = S3D_CURVE;
    return min(x * (k[0].x * x + k[0].y) / (x * (k[1].x * x + k[1].y) + k[1].z), 1.0);
}

vec3 s3dUndoCurve(vec3 y)
{
    const mat2x3 k = S3D_CURVE;
    y = clamp(y, 0.0, 0.999);
    vec3 a = k[0].x - y * k[1].x;
    vec3 b = k[0].y - y * k[1].y;
    return max(sqrt(b * b + 4.0 * a * y * k[1].z) - b, 0.0) / (2.0 * a);
}
#else
vec3 s3dCurve(vec3 x) { return x; }
vec3 s3dUndoCurve(vec3 y) { return y; }
#endif

// Qt encodes with a polynomial in the eighth root, which is up to 4 levels off sRGB. Newton's method inverts it.
vec3 s3dUndoQtEncoding(vec3 display)
{
    const vec3 k = vec3(0.585122381, 0.783140355, -0.368262736);
    vec3 s = 0.417 + 0.583 * sqrt(display);
    for (int i = 0; i < 2; ++i) {
        vec3 cube = s * s * s;
        s -= (s * (k.x * cube + k.y * s + k.z) - display) / (4.0 * k.x * cube + 2.0 * k.y * s + k.z);
    }
    s *= s;
    s *= s;
    return s * s;
}

// s3dLightFor is the light that shows as a colour, given decoded. s3dDisplayOf is how light shows. s3dOutputFor is
// what to hand to Qt, so that it writes `display`.
#if QSSG_ENABLE_HEJLDAWSON_TONEMAPPING
vec3 s3dLightFor(vec3 linear) { return s3dUndoCurve(s3dEncode(linear)) + 0.004; }
vec3 s3dDisplayOf(vec3 light) { return s3dCurve(max(light - 0.004, 0.0)); }
vec3 s3dOutputFor(vec3 display) { return s3dUndoCurve(display) + 0.004; }
#elif QSSG_ENABLE_LINEAR_TONEMAPPING || defined(S3D_CURVE)
vec3 s3dLightFor(vec3 linear) { return s3dUndoCurve(linear); }
vec3 s3dDisplayOf(vec3 light) { return s3dEncode(s3dCurve(light)); }
vec3 s3dOutputFor(vec3 display) { return s3dUndoCurve(s3dUndoQtEncoding(display)); }
#else
// Either there is no tone mapping, or it comes after the view's effects.
#define S3D_UNMAPPED
vec3 s3dLightFor(vec3 linear) { return s3dView.y > 0.0 ? linear : s3dEncode(linear); }
vec3 s3dDisplayOf(vec3 light) { return s3dView.y > 0.0 ? s3dEncode(light) : light; }
vec3 s3dOutputFor(vec3 display) { return display; }
#endif

// Both take premultiplied sRGB.
vec4 s3dUnshadedOutput(vec4 display)
{
#ifdef S3D_UNMAPPED
    if (s3dView.y > 0.0)
        return vec4(s3dDecode(display.rgb / max(display.a, 1e-6)) * display.a, display.a);
#endif
    return display;
}

vec4 s3dShadedOutput(vec4 display)
{
    return vec4(s3dOutputFor(s3dUnshadedOutput(display).rgb), display.a);
}
