import QtQuick
import Shadows3D

// A mesh in the user's scene that its vertex shader positions. Its bounding box is so large that no camera culls it.
AnyCameraModel {
    property S3dSceneShadow inScene
    // The place of this mesh among the meshes of its shadow, which has two places for each paint.
    property int drawOrder: 0

    parent: inScene?.overlay.node ?? null
    source: "#Cube"
    scale: Qt.vector3d(1e7, 1e7, 1e7)
    // Qt adds the signed square of depthBias to the sorting distance.
    depthBias: {
        const added = inScene ? inScene.overlay.sorting.x - drawOrder * inScene.overlay.sorting.y : 0;
        return Math.sign(added) * Math.sqrt(Math.abs(added));
    }
    castsShadows: false
    receivesShadows: false
    castsReflections: false
    // A Loader or a Repeater deletes the mesh only after the next frame.
    Component.onDestruction: visible = false
}
