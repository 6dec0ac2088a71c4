// qmllint disable unqualified
import QtQuick
import Shadows3D

// The root of what a shadow draws, with everything that it draws from. Its coordinates are the stage's texels.
Item {
    id: drawing

    property ShadowBase shadow
    // The part of the layer that it reads, and the part of the stage that it paints.
    property rect sight
    property rect footprint
    // Where it needs to know the layers below.
    property rect reach: clipped ? footprint : Qt.rect(0, 0, 0, 0)
    property bool clipped: false

    readonly property S3dPass pass: shadow.s3dPass
    readonly property S3dLayer handle: pass.layer
    readonly property LayerPicture picture: (handle.picture as Loader).item as LayerPicture
    readonly property Stage stage: picture.stage
    readonly property Field content: picture.content
    readonly property Field coverage: (clip.item as Coverage)?.output ?? null
    readonly property int blendMode: S3dReport.limited(shadow, "blendMode", shadow.blendMode, 0, 3, 0)

    // Its amount will be different in the coming frame.
    signal outdated

    function pixelsPer(units: int): real {
        const inScene = S3dReport.limited(shadow, "units", units, 0, 1, 0) === ShadowBase.SceneUnits;
        return inScene ? handle.unitScale / stage.densities.height : 1;
    }

    Component.onCompleted: pass.outdated.connect(outdated)

    Binding {
        target: drawing.pass
        property: "sight"
        value: drawing.sight
        restoreMode: Binding.RestoreNone
    }

    Binding {
        target: drawing.pass
        property: "footprint"
        value: drawing.reach
        restoreMode: Binding.RestoreNone
    }

    Claim {
        demand: drawing.picture.occlusion
        area: drawing.footprint
        active: drawing.picture.depthTest
    }

    Loader {
        id: clip

        active: drawing.clipped
        sourceComponent: Coverage {
            stage: drawing.stage
            layers: Array.from(drawing.pass.receivers)
            area: drawing.footprint
        }
    }
}
