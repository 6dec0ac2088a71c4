import QtQuick
import QtQuick3D
import Shadows3D

// The base of the copy of a ShadowCatcherMaterial that takes cast shadows: see module/relit/recipe.h.
ShadowCatcherMaterial {
    property ShadowCatcherMaterial s3dShown
    property string s3dShadowCode

    color: s3dShown?.color ?? "transparent"
    fill: s3dShown?.fill ?? null
    cullMode: s3dShown?.cullMode ?? Material.BackFaceCulling
    depthDrawMode: s3dShown?.depthDrawMode ?? Material.OpaqueOnlyDepthDraw
    sourceBlend: s3dShown?.sourceBlend ?? CustomMaterial.One
    destinationBlend: s3dShown?.destinationBlend ?? CustomMaterial.OneMinusSrcAlpha
    s3dDefines: s3dShadowCode
}
