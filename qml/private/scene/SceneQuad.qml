import QtQuick
import Shadows3D

// A mesh in the user's scene whose material places it. It is so large that no camera culls it.
AnyCameraModel {
    property S3dSceneShadow inScene
    // Among the meshes of one shadow, which has two turns for each paint.
    property int turn: 0

    parent: inScene?.overlay ?? null
    source: "#Cube"
    scale: Qt.vector3d(1e7, 1e7, 1e7)
    // Qt adds its square to the distance.
    depthBias: {
        const added = inScene ? inScene.sorting.x - turn * inScene.sorting.y : 0;
        return Math.sign(added) * Math.sqrt(Math.abs(added));
    }
    castsShadows: false
    receivesShadows: false
    castsReflections: false
    // A Loader or a Repeater deletes it only after the next frame.
    Component.onDestruction: visible = false
}
