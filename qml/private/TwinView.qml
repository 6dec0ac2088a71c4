// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// Draws twins of some scenery, for a camera that is not its own.
HiddenView {
    id: root

    property S3dScenery scenery
    property alias lit: twins.lit
    property alias bystander: twins.bystander
    property alias skinnedMaterial: twins.skinnedMaterial
    property alias solidMaterial: twins.solidMaterial
    property alias closedMaterial: twins.closedMaterial
    property alias depthMaterial: twins.depthMaterial
    property alias alphaMaterial: twins.alphaMaterial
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
            caster: root.solidMaterial as CasterMaterial
        }
    }
}
