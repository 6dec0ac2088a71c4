import QtQuick
import Shadows3D

// A layer's own view, and its content painted on the stage. Its shadows' pictures are its siblings.
Item {
    id: root

    required property S3dLayer handle
    property bool depthTest: false

    readonly property Stage stage: handle.stage as Stage
    readonly property Item view: hidden.view
    readonly property Field content: hidden.output
    readonly property alias occlusion: occlusion
    readonly property Field occluder: (front.item as Occluder)?.output ?? null
    readonly property real restore: (front.item as Occluder)?.coloured ? 1 : 0
    readonly property alias receiver: receiver

    HiddenView {
        id: hidden

        stage: root.stage
        area: root.handle.crop
        rank: root.handle.rank
        live: root.handle.drawn
        output.area: root.handle.bounds
        view.enabled: root.handle.takesInput

        S3dViewpoint {
            stage: root.stage
            view: hidden.view
            area: hidden.area
            picks: root.handle.takesInput
        }
    }

    Receiver {
        id: receiver

        stage: root.stage
        scenery: root.handle.scenery
    }

    Demand {
        id: occlusion

        stage: root.stage
    }

    Loader {
        id: front

        active: root.depthTest
        sourceComponent: Occluder {
            stage: root.stage
            demand: occlusion
            depth: root.handle.depth

            Claim {
                demand: occlusion
                area: root.content.area
            }
        }
    }

    FieldPaint {
        stage: root.stage
        field: root.handle.contentVisible ? root.content : null
        behind: root.occluder
        restore: root.restore
        image: 1
    }
}
