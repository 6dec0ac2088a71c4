// qmllint disable unqualified
import QtQuick
import Shadows3D

// The base of an outline's item, in a layer or in the scene. That item makes its amount with an InkLines.
ShadowItem {
    // Outline3D's properties, clamped to their ranges.
    property real lineWidth
    property int units
    property real creaseAngle
    property bool silhouetteOnly
    property real tint
    property color hiddenColor
    property S3dSceneContent sceneContent: casters.sceneContent

    // Half the line's width, in texels. A width in scene units may reach the limit of 64 px as the camera comes closer.
    readonly property real radius: Math.min(lineWidth * pixelsPer(units), 64) * viewState.densities.height / 2
    // How far from an edge the passes must cover, rounded up to a power of two.
    readonly property real margin: Math.pow(2, Math.ceil(Math.log2(radius + 1.5)))

    onScreen: false
    sourceRect: radius > 0 ? S3dRects.grown(viewState.whole, margin + 2) : Qt.rect(0, 0, 0, 0)
}
