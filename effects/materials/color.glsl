// Exact colour conversions. "Light" is a shaded material's input to Qt's tone mapping; "display" is sRGB on screen.

// The three polynomials are minimax fits, each within 0.11 of a level in 255. They are much cheaper than pow().
vec3 s3dDecode(vec3 y)
{
    vec3 curved = 0.0010633 + y * (0.0280838 + y * (0.5619563 + y * (0.5238337 - 0.1153713 * y)));
    return mix(curved, y * (1.0 / 12.92), lessThan(y, vec3(0.04045)));
}

vec3 s3dEncode(vec3 x)
{
    x = min(x, 32.0); // the fit falls again above 32
    vec3 root = sqrt(max(x, 0.0));
    vec3 curved = -0.0771619 + 0.2993108 * sqrt(root) + 0.8323107 * root - 0.0548057 * x;
    return mix(curved, x * 12.92, lessThan(x, vec3(0.0031308)));
}

// Inverts Qt's approximate sRGB encoding, which is several levels off in dark colours.
vec3 s3dUndoQtEncoding(vec3 y)
{
    return 0.0009185 + y * (0.0353038 + y * (0.5124718 + y * (0.6265585 - 0.1762009 * y)));
}

// Each tone curve is a ratio of two quadratics, given by their coefficients of x squared, x and 1.
#if QSSG_ENABLE_ACES_TONEMAPPING // Narkowicz's fit
#define S3D_CURVE mat2x3(2.51, 0.03, 0.0, 2.43, 0.59, 0.14)
#elif QSSG_ENABLE_FILMIC_TONEMAPPING // Hable's, exposed twice and white at 11.2
#define S3D_CURVE mat2x3(0.772276, 0.0459688, 0.0, 0.6, 1.0, 0.06)
#elif QSSG_ENABLE_HEJLDAWSON_TONEMAPPING // Hejl and Burgess-Dawson's, which includes the encoding
#define S3D_CURVE mat2x3(6.2, 0.5, 0.0, 6.2, 1.7, 0.06)
#endif

vec3 s3dUndoRatio(mat2x3 k, vec3 y)
{
    vec3 a = k[0].x - y * k[1].x;
    vec3 b = k[0].y - y * k[1].y;
    return 2.0 * y * k[1].z / max(sqrt(max(b * b + 4.0 * a * y * k[1].z, 0.0)) + b, 1e-6);
}

#ifdef S3D_CURVE
vec3 s3dCurve(vec3 x)
{
    const mat2x3 k = S3D_CURVE;
    return min(x * (k[0].x * x + k[0].y) / (x * (k[1].x * x + k[1].y) + k[1].z), 1.0);
}

vec3 s3dUndoCurve(vec3 y)
{
    return s3dUndoRatio(S3D_CURVE, clamp(y, 0.0, 0.999));
}
#else
vec3 s3dCurve(vec3 x) { return x; }
vec3 s3dUndoCurve(vec3 y) { return y; }
#endif

// s3dLightFor returns the light that is displayed as a given linear colour. s3dDisplayOf returns the sRGB colour of a
// light. s3dOutputFor returns the material output for which Qt writes `display`.
#if QSSG_ENABLE_HEJLDAWSON_TONEMAPPING
vec3 s3dLightFor(vec3 linear) { return s3dUndoCurve(s3dEncode(linear)) + 0.004; }
vec3 s3dDisplayOf(vec3 light) { return s3dCurve(max(light - 0.004, 0.0)); }
vec3 s3dOutputFor(vec3 display) { return s3dUndoCurve(display) + 0.004; }
#elif QSSG_ENABLE_LINEAR_TONEMAPPING || defined(S3D_CURVE)
vec3 s3dLightFor(vec3 linear) { return s3dUndoCurve(linear); }
vec3 s3dDisplayOf(vec3 light) { return s3dEncode(s3dCurve(light)); }
vec3 s3dOutputFor(vec3 display) { return s3dUndoCurve(s3dUndoQtEncoding(display)); }
#else
// Either there is no tone mapping, or it comes after the view's effects. ToneCurve.qml explains s3dTone.
#define S3D_UNMAPPED
vec3 s3dLightFor(vec3 linear)
{
    vec3 display = s3dEncode(linear);
    vec3 curved = s3dTone[2].z == 1.0 ? linear : s3dTone[2].z == 0.0 ? display : s3dUndoQtEncoding(display);
    return (s3dUndoRatio(mat2x3(s3dTone), clamp(curved, 0.0, 0.999)) + s3dTone[2].y) / s3dTone[2].x;
}
#endif

// Takes premultiplied sRGB.
vec4 s3dUnshadedOutput(vec4 display)
{
#ifdef S3D_UNMAPPED
    if (s3dTone[2].xyz != vec3(1.0, 0.0, 0.0))
        return vec4(s3dLightFor(s3dDecode(display.rgb / max(display.a, 1e-6))) * display.a, display.a);
#endif
    return display;
}

// Qt blends after tone mapping, so the colour must be premultiplied once it has been tone-mapped.
vec4 s3dShadedOutput(vec3 light, float alpha)
{
#ifdef S3D_UNMAPPED
    return vec4(light * alpha, alpha);
#else
    return vec4(s3dOutputFor(min(s3dDisplayOf(light), alpha < 1.0 ? 1.0 : 3.0) * alpha), alpha);
#endif
}
