import QtQuick
import Shadows3D

// A mesh that paints a single shadow.
OverlayCube {
    property S3dSceneShadow inScene
    // The place of this mesh among the meshes of its shadow, which has two places for each paint.
    property int drawOrder: 0
    // How much farther away than its shadow the mesh is sorted.
    property real lead: 0

    parent: inScene?.overlay.node ?? null
    // Qt adds the signed square of depthBias to the sorting distance.
    depthBias: {
        const added = inScene ? inScene.overlay.sorting.x + lead - drawOrder * inScene.overlay.sorting.y : 0;
        return Math.sign(added) * Math.sqrt(Math.abs(added));
    }
    // A Loader or a Repeater deletes the mesh only after the next frame.
    Component.onDestruction: shown = false
}
