import QtQuick
import Shadows3D

// The part of the background that is nearer than `depth`.
Item {
    id: root

    required property S3dStage stage
    required property Demand demand
    required property real depth
    readonly property Field output: twinned ? (twins.item as HiddenView)?.output ?? null : again.output
    // Whether it has the background's colours, or only its alpha.
    readonly property bool coloured: !twinned

    // Before Qt 6.10, a 2D item that two different cameras see is drawn with the matrix of one of them.
    readonly property bool twinned: stage.sheetsHaveOneCamera && stage.background.sheets.length > 0
    readonly property real farLimit: Math.max(depth, 1e-3)

    BackgroundView {
        id: again

        stage: root.stage
        demand: root.demand
        farLimit: root.farLimit
        active: !root.twinned
    }

    Loader {
        id: twins

        active: root.twinned && root.demand.claimed
        sourceComponent: ModelsView {
            stage: root.stage
            area: root.demand.area
            farLimit: root.farLimit
        }
    }
}
