import QtQuick
import QtQuick3D
import Shadows3D

// The base of the copy of a ToonMaterial that takes cast shadows: see module/relit/recipe.h.
ToonCopy {
    // The user's ToonMaterial, or a ToonStyle's copy.
    property ToonMaterial s3dShown

    s3dOriginal: S3dTypes.narrowed(s3dShown)?.s3dOriginal ?? s3dShown
    s3dLook: S3dTypes.narrowed(s3dShown)?.s3dLook ?? s3dShown
    vertexColorsEnabled: s3dShown?.vertexColorsEnabled ?? true
    cullMode: s3dShown?.cullMode ?? Material.BackFaceCulling
    depthDrawMode: s3dShown?.depthDrawMode ?? Material.OpaqueOnlyDepthDraw
    sourceBlend: s3dShown?.sourceBlend ?? CustomMaterial.NoBlend
    destinationBlend: s3dShown?.destinationBlend ?? CustomMaterial.NoBlend
}
