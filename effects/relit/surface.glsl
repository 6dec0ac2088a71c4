// The inputs of a relit material: its colour, its normals and its amounts.

vec4 s3dUvs;
vec4 s3dVertexColor;
vec3 s3dAlbedo;
vec3 s3dGlow;

// Whether Qt computes any specular light for the original.
#define S3D_SPECULAR (S3D_HAS_SPECULAR || QSSG_ENABLE_LIGHT_PROBE || QSSG_ENABLE_REFLECTION_PROBE)

// Returns the base colour and the alpha, without the model's opacity. An alpha below 0 is a hole.
vec4 s3dReadColor()
{
    vec4 color = s3dBaseColor;
#if S3D_VERTEX_COLORS
    color *= s3dVertexColor;
#endif
#ifdef s3dBaseTexel
    color *= s3dBaseTexel;
#endif
#ifdef s3dAlphaCutoff
    if (color.a < s3dAlphaCutoff)
        return vec4(color.rgb, -1.0);
    color.a = 1.0;
#elif S3D_OPAQUE
    color.a = 1.0;
#endif
    color.a *= s3dOwnOpacity;
    return color;
}

vec3 s3dBentNormal(vec3 texel, float strength, mat3 frame)
{
    vec3 bent = (2.0 * texel - 1.0) * vec3(strength, strength, 1.0);
    return S3D_QT_MINOR >= 9 ? normalize(frame * bent) : frame * normalize(bent);
}

// Gives a mesh that has no tangents the tangent along which `uv` grows. Qt has flipped the normal of a back face.
void s3dCompleteFrame(vec3 normal, inout vec3 tangent, inout vec3 binormal, vec2 uv)
{
    vec2 dx = dFdx(uv);
    vec2 dy = dFdy(uv);
    vec3 alongU = (dy.y * dFdx(VAR_WORLD_POSITION) - dx.y * dFdy(VAR_WORLD_POSITION)) / (dx.x * dy.y - dx.y * dy.x);
    if (!(dot(tangent, tangent) > 0.5)) {
        tangent = normalize(alongU - normal * dot(normal, alongU));
        binormal = cross(normal, tangent);
#if S3D_TWO_SIDED
        tangent *= gl_FrontFacing ? 1.0 : -1.0;
#endif
    }
}

// Applies the height map to s3dUvs, and the normal or bump map to `normal`. Returns the clear coat's normal.
vec3 s3dReadNormals(inout vec3 normal, inout vec3 tangent, inout vec3 binormal)
{
#if defined(s3dNormalUv) && (S3D_QT_MINOR >= 5 || !defined(s3dHeightMap))
    s3dCompleteFrame(normal, tangent, binormal, s3dNormalUv);
#elif defined(s3dCoatNormalUv) && S3D_QT_MINOR >= 9
    s3dCompleteFrame(normal, tangent, binormal, s3dCoatNormalUv);
#elif defined(s3dHeightUv) && S3D_QT_MINOR >= 10
    s3dCompleteFrame(normal, tangent, binormal, s3dHeightUv);
#endif
#ifdef s3dHeightMap
    s3dUvs.xy = qt_parallaxMapping(s3dHeightUv, s3dHeightMap, tangent, binormal, normal, VAR_WORLD_POSITION,
                                   CAMERA_POSITION, s3dHeight.x, s3dHeight.y, s3dHeight.z);
#endif
    vec3 coatNormal = normal;
#ifdef s3dCoatNormalTexel
    coatNormal = s3dBentNormal(s3dCoatNormalTexel.xyz, s3dCoatNormalStrength, mat3(tangent, binormal, normal));
#endif
#if defined(s3dBumpMap) && S3D_QT_MINOR >= 11
    normal = qt_defaultMaterialBumpNoLod(s3dBumpMap, s3dNormalStrength, s3dNormalUv, tangent, binormal, normal);
#elif defined(s3dBumpMap)
    normal = qt_defaultMaterialBumpNoLod(s3dBumpMap, s3dNormalStrength, s3dNormalUv, tangent, binormal, normal,
                                         vec2(textureSize(s3dBumpMap, 0)));
#elif defined(s3dNormalTexel)
    normal = s3dBentNormal(s3dNormalTexel.xyz, s3dNormalStrength, mat3(tangent, binormal, normal));
#endif
    return coatNormal;
}
