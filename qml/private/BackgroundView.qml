import QtQuick
import Shadows3D

// The background again, without its sky. A view imports only once, so it is made anew when the root changes.
Repeater {
    id: root

    required property S3dStage stage
    required property Demand demand
    property rect area: demand.area
    property real farLimit: 0
    property bool active: true
    property Field output

    model: active && demand.claimed && stage.backgroundRoot ? [stage.backgroundRoot] : []
    onItemAdded: (index, item) => output = (item as HiddenView).output
    onItemRemoved: output = null

    HiddenView {
        id: hidden

        stage: root.stage
        area: root.area
        Component.onCompleted: view.importScene = stage.backgroundRoot

        S3dViewpoint {
            stage: root.stage
            view: hidden.view
            area: hidden.area
            farLimit: root.farLimit
        }
    }
}
