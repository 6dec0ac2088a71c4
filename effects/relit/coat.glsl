// The clear coat of a relit material. Qt's own for a CustomMaterial came in 6.8, and cannot be shadowed from 6.11.

vec3 s3dCoatNormal;
vec3 s3dCoatF0;
float s3dCoat = 0.0;
float s3dCoatRough = 0.0;
vec3 s3dCoatLight = vec3(0.0);
vec3 s3dUnderCoat = vec3(1.0); // the share of the material's light that gets through the coat

void s3dSetUpCoat(vec3 toEye)
{
#ifdef s3dCoatAmount
    s3dCoat = s3dCoatAmount;
    s3dCoatRough = clamp(s3dCoatRoughness, 0.0, 1.0);
    s3dCoatF0 = qt_F0_ior(s3dIor, 0.0, vec3(0.0));
    float facing = clamp(dot(s3dCoatNormal, toEye), 0.0, 1.0);
#if S3D_QT_MINOR >= 8
    vec3 fresnel = qt_schlick3(s3dCoatF0, vec3(1.0), facing, s3dCoatFresnelPower);
#else
    vec3 fresnel = qt_schlick3(s3dCoatF0, vec3(1.0), facing);
#endif
#ifdef s3dCoatScaleBias
    fresnel = clamp(s3dCoatScaleBias.y + s3dCoatScaleBias.x * fresnel, 0.0, 1.0);
#endif
    s3dUnderCoat = 1.0 - s3dCoat * fresnel;
#endif
}

// Adds a light's highlight on the coat, and returns its part of the pixel.
vec3 s3dAddCoatLight(vec3 color, vec3 toLight, float reach, vec3 toEye)
{
#ifdef s3dCoatAmount
    vec3 light = reach * s3dGgx(s3dCoatNormal, toLight, toEye, color, s3dCoatF0, vec3(1.0), s3dCoatRough).rgb;
    s3dCoatLight += light;
    return light * s3dCoat;
#else
    return vec3(0.0);
#endif
}

vec3 s3dCoated(vec3 light)
{
#ifdef s3dCoatAmount
    light = light * s3dUnderCoat + s3dCoatLight * s3dCoat;
#endif
    return light;
}
