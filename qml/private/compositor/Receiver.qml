// qmllint disable unqualified
import QtQuick
import Shadows3D

// The depth of the background or of a layer as the user's camera sees it, where cast shadows claim it.
Item {
    id: root

    property S3dCompositor compositor
    property S3dSceneContent sceneContent
    readonly property alias demand: demand
    readonly property TextureRegion output: demand.claimed ? (loader.item as HiddenView)?.output ?? null : null

    RegionUnion {
        id: demand

        compositor: root.compositor
    }

    Connections {
        function onVacated(): void {
            loader.kept = false;
        }

        target: root.compositor
    }

    Loader {
        id: loader

        // Qt 6.10 leaks with each DepthView, so one that is no longer claimed stays, with no area.
        property bool kept: false

        active: demand.claimed || kept
        onLoaded: kept = true
        sourceComponent: DepthView {
            id: depth

            compositor: root.compositor
            sceneContent: root.sceneContent
            area: demand.area

            S3dCameraProxy {
                compositor: root.compositor
                view: depth.view
                area: depth.area
                sceneContent: root.sceneContent
                lit: false
            }
        }
    }
}
