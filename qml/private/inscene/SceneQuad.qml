import QtQuick
import Shadows3D

// A mesh in the user's scene whose material places it. It is so large that no camera culls it.
AnyCameraModel {
    property S3dSceneShadow inScene
    // The place of this mesh among the meshes of its shadow, which has two places for each paint.
    property int drawOrder: 0

    parent: inScene?.overlay.node ?? null
    source: "#Cube"
    scale: Qt.vector3d(1e7, 1e7, 1e7)
    // Qt adds its square to the distance.
    depthBias: {
        const added = inScene ? inScene.overlay.sorting.x - drawOrder * inScene.overlay.sorting.y : 0;
        return Math.sign(added) * Math.sqrt(Math.abs(added));
    }
    castsShadows: false
    receivesShadows: false
    castsReflections: false
    // A Loader or a Repeater deletes it only after the next frame.
    Component.onDestruction: visible = false
}
