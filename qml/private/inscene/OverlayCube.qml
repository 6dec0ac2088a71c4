import QtQuick
import QtQuick3D
import Shadows3D

// A mesh in the user's scene that its vertex shader positions. Its bounding box is so large that no camera culls it.
AnyCameraModel {
    // The Overlay puts these back if the app changes the mesh's `materials`, `visible` or `scale`.
    property Material material
    property bool shown: true
    readonly property vector3d hugeScale: Qt.vector3d(1e7, 1e7, 1e7)

    materials: [material]
    visible: shown
    source: "#Cube"
    scale: hugeScale
    castsShadows: false
    receivesShadows: false
    castsReflections: false
    onShownChanged: visible = shown
}
