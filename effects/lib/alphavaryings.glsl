// The inputs of alpha.glsl that come from the mesh.
VARYING vec4 s3dUvs;
VARYING float s3dVertexAlpha;
