// qmllint disable unqualified
import QtQuick
import Shadows3D

// The root of what a shadow draws, with everything that it draws from. Its coordinates are the compositor's texels.
Item {
    id: drawing

    property ShadowBase shadow
    // The part of the layer that it reads, and the part of the compositor that it paints.
    property rect sourceRect
    property rect footprint
    // Where it needs to know the layers below.
    property rect reach: clipped ? footprint : Qt.rect(0, 0, 0, 0)
    property bool clipped: false

    readonly property S3dLayerEffect pass: shadow.s3dPass
    readonly property S3dLayer handle: pass.layer
    readonly property LayerItem picture: (handle.picture as Loader).item as LayerItem
    readonly property Compositor compositor: picture.compositor
    readonly property TextureRegion content: picture.content
    readonly property TextureRegion coverage: (clip.item as Coverage)?.output ?? null
    readonly property int blendMode: S3dReport.limited(shadow, "blendMode", shadow.blendMode, 0, 3, 0)

    // Its amount will be different in the coming frame.
    signal outdated

    function pixelsPer(units: int): real {
        const inScene = S3dReport.limited(shadow, "units", units, 0, 1, 0) === ShadowBase.SceneUnits;
        return inScene ? handle.unitScale / compositor.densities.height : 1;
    }

    Component.onCompleted: pass.outdated.connect(outdated)

    Binding {
        target: drawing.pass
        property: "sourceRect"
        value: drawing.sourceRect
        restoreMode: Binding.RestoreNone
    }

    Binding {
        target: drawing.pass
        property: "footprint"
        value: drawing.reach
        restoreMode: Binding.RestoreNone
    }

    RegionRequest {
        demand: drawing.picture.occlusion
        area: drawing.footprint
        active: drawing.picture.depthTest
    }

    Loader {
        id: clip

        active: drawing.clipped
        sourceComponent: Coverage {
            compositor: drawing.compositor
            layers: Array.from(drawing.pass.receivers)
            area: drawing.footprint
        }
    }
}
