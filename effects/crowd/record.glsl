// The values of one shadow of a crowd, under the names that the uniforms of a lone shadow have. CrowdPainter writes
// the first four vectors of a record, and each kind of Crowd the rest.
#define S3D_IN_CROWD
VARYING vec4 s3dRecord1;
VARYING vec4 s3dRecord2;
VARYING vec4 s3dRecord3;
VARYING vec4 s3dRecord4;
VARYING vec4 s3dRecord5;
VARYING vec4 s3dRecord6;
VARYING vec4 s3dRecord7;
VARYING vec4 s3dRecord8;
VARYING vec4 s3dRecord9;
VARYING vec4 s3dRecord10;

#define s3dAmountMap s3dRecord1
#define s3dPlain s3dRecord2
#define s3dOrigin s3dRecord3.xy
#define s3dOpacity s3dRecord3.z
#define s3dChannel vec4(0.0, 0.0, 0.0, 1.0)

// A screen shadow.
#define s3dPlanes mat4(s3dRecord4, s3dRecord5, s3dRecord6, s3dRecord7)
#define s3dDepth s3dSurfaces
#define s3dDepths s3dRecord8.xy
#define s3dDepthMap s3dRecord9
#define s3dDepthBounds s3dRecord10

// An outline.
#define s3dSurfacesMap s3dRecord4
#define s3dSurfacesBounds s3dRecord5
#define s3dHiddenColor s3dRecord6
#define s3dUnoccluded (s3dRecord7.x > 0.5)
#define s3dMindsGlass (s3dRecord7.y > 0.5)
#define s3dBehindGlass (s3dRecord7.z > 0.5)
#define s3dTint s3dRecord7.w

// A contact shadow.
#define s3dFromBands mat4(s3dRecord4, s3dRecord5, s3dRecord6, s3dRecord7)
#define s3dGround s3dRecord8.xyz
#define s3dGroundSlab s3dRecord8.w
#define s3dGroundAxis s3dRecord9.xyz
#define s3dAmountBounds s3dRecord10
