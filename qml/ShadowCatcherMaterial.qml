import QtQuick
import QtQuick3D
import Shadows3D

// Invisible but for the shadows that a CastShadow3D or Qt's own lights throw on it. Each light that reaches a point has
// an equal share in the shadow there, however bright the light is.
FillMaterial {
    // The shadow's colour where every light is blocked.
    property color color: "#80000000"
    // Painted over `color`.
    property ShadowFill fill

    readonly property vector4d s3dPlain: Qt.vector4d(color.r, color.g, color.b, color.a)
    readonly property bool s3dKeepsShape: String(vertexShader) === String(S3dShaders.joined("materials/surface.vert"))
    readonly property bool s3dCatches: true
    readonly property bool s3dVertexColors: false

    s3dFill: fill
    s3dHostShader: Qt.resolvedUrl("effects/materials/catcher.frag")
    vertexShader: S3dShaders.joined("materials/surface.vert")
    sourceBlend: CustomMaterial.One
    destinationBlend: CustomMaterial.OneMinusSrcAlpha
}
