// Qt's own shader functions, which differ between its versions and so must not be written again. Qt includes a file
// only for the materials and passes that need it, and most have no include guard, so each is included under a new name.
#include "bsdf.glsllib"
#include "principledMaterialFresnel.glsllib"

#define qt_diffuseBurleyBSDF s3dBurley
#include "funcdiffuseBurleyBSDF.glsllib"
#undef qt_diffuseBurleyBSDF

#define qt_specularGGXBSDF s3dGgx
#include "funcspecularGGXBSDF.glsllib"
#undef qt_specularGGXBSDF
