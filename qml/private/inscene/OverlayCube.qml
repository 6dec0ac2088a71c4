import QtQuick
import QtQuick3D
import Shadows3D

// A mesh in the user's scene that its vertex shader positions. Its bounding box is so large that no camera culls it.
AnyCameraModel {
    // The Overlay puts these back if the app changes the mesh's `materials` or `visible`.
    property Material material
    property bool shown: true

    materials: [material]
    visible: shown
    source: "#Cube"
    scale: Qt.vector3d(1e7, 1e7, 1e7)
    castsShadows: false
    receivesShadows: false
    castsReflections: false
    onShownChanged: visible = shown
}
