// qmllint disable unqualified
import QtQuick
import Shadows3D

// The depth of the background or of a layer as the user's camera sees it, where cast shadows claim it.
Item {
    id: root

    property S3dStage stage
    property S3dScenery scenery
    readonly property alias demand: demand
    readonly property Field output: demand.claimed ? (loader.item as HiddenView)?.output ?? null : null

    Demand {
        id: demand

        stage: root.stage
    }

    Connections {
        function onVacated(): void {
            loader.kept = false;
        }

        target: root.stage
    }

    Loader {
        id: loader

        // Qt 6.10 leaks with each DepthView, so one that is no longer claimed stays, with no area.
        property bool kept: false

        active: demand.claimed || kept
        onLoaded: kept = true
        sourceComponent: DepthView {
            id: depth

            stage: root.stage
            scenery: root.scenery
            area: demand.area

            S3dViewpoint {
                stage: root.stage
                view: depth.view
                area: depth.area
                scenery: root.scenery
                lit: false
            }
        }
    }
}
