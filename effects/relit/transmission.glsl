// The transmission of a relit material. Qt's own for a CustomMaterial came in 6.8, and cannot be shadowed from 6.11.

float s3dTransmission = 0.0;
vec3 s3dTransmitted = vec3(0.0);
vec3 s3dRefractedRay;

void s3dSetUpTransmission(vec3 normal, vec3 toEye, float roughness)
{
#if defined(s3dTransmissionFactor) && S3D_COLOR_PASS
    s3dTransmission = s3dTransmissionFactor;
    float thickness = s3dThicknessFactor;
    s3dRefractedRay = qt_getVolumeTransmissionRay(normal, toEye, thickness, s3dIor);
    s3dTransmitted = s3dTransmission
        * qt_getIBLVolumeRefraction(normal, toEye, roughness, s3dAlbedo, s3dReflectance, VAR_WORLD_POSITION, s3dIor,
                                    thickness, s3dAttenuationColor, s3dAttenuationDistance);
#endif
}

// Adds the glint of a light through the material, and returns what that adds to the diffuse light.
vec3 s3dAddTransmitted(vec3 toLight, float reach, vec3 normal, vec3 toEye, float roughness)
{
#if defined(s3dTransmissionFactor) && S3D_COLOR_PASS
    vec3 light = reach * qt_getPunctualRadianceTransmission(normal, toEye, normalize(toLight - s3dRefractedRay),
                                                            roughness, s3dF0, s3dF90, s3dAlbedo, s3dIor);
    light = s3dTransmission * qt_applyVolumeAttenuation(light, length(s3dRefractedRay), s3dAttenuationColor,
                                                        s3dAttenuationDistance);
    s3dTransmitted += light;
    return light * s3dTransmission;
#else
    return vec3(0.0);
#endif
}

// Qt has already taken the metalness from `diffuse`.
vec3 s3dWithTransmission(vec3 diffuse)
{
#ifdef s3dTransmissionFactor
    diffuse = mix(diffuse, s3dTransmitted * (1.0 - s3dMetal), s3dTransmission);
#endif
    return diffuse;
}
