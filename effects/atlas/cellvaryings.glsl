// The outputs that cell.glsl adds to those of a proxy's mesh.
#include "../proxies/castervaryings.glsl"
#include "../proxies/meshvaryings.glsl"
VARYING vec4 s3dInsideCell; // for each side of the cell, positive on its inner side
VARYING float s3dFade; // the opacity of the model's nodes

// A caster that reaches past the view's edge also reaches past its cell. A fragment shader does this last, since
// derivatives are undefined after a discard.
#define S3D_CLIP_TO_CELL if (any(lessThan(s3dInsideCell, vec4(0.0)))) discard
