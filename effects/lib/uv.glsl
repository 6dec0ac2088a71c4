// A map's texture coordinates. `uvs` holds a mesh's two sets, and UvTransform.qml explains the matrix.
vec2 s3dMapCoordinates(mat4 transform, vec4 uvs)
{
    return (transform * vec4(transform[2][2] > 0.0 ? uvs.zw : uvs.xy, 0.0, 1.0)).xy;
}
