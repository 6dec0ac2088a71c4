// qmllint disable unqualified
import QtQuick
import Shadows3D

// The depth of the background or of a layer as the user's camera sees it, where cast shadows claim it.
Item {
    id: root

    required property S3dStage stage
    required property S3dScenery scenery
    readonly property alias demand: demand
    readonly property Field output: (loader.item as HiddenView)?.output ?? null

    Demand {
        id: demand

        stage: root.stage
    }

    Loader {
        id: loader

        active: demand.claimed
        sourceComponent: DepthView {
            id: depth

            stage: root.stage
            scenery: root.scenery
            area: demand.area
            receives: true
            withSheets: false

            S3dViewpoint {
                stage: root.stage
                view: depth.view
                area: depth.area
                lit: false
            }
        }
    }
}
