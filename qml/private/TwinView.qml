// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// Draws twins of some scenery, for a camera that is not its own.
HiddenView {
    id: root

    required property S3dScenery scenery
    property alias lit: twins.lit
    property alias bystander: twins.bystander
    // Whether 2D items are drawn; then also the transform from the scene to this view's texels.
    property bool withSheets: true
    property matrix4x4 toTexels: stage.toTexels

    S3dTwins {
        id: twins

        stage: root.stage
        scenery: root.scenery
        view: root.view
    }

    // Before Qt 6.10 a 2D item cannot be drawn by two cameras, so a picture of it stands in.
    readonly property Node sheets: Repeater3D {
        parent: root.view.scene
        model: root.withSheets ? root.scenery.sheets : []

        SheetTwin {
            required property Item modelData

            sheet: modelData
            scenery: root.scenery
            host: root
            toTexels: root.toTexels
        }
    }
}
