// qmllint disable unqualified
import QtQuick
import Shadows3D

// A layer's own view, and its content painted on the stage. Its shadows' pictures are its siblings.
Item {
    id: root

    property S3dLayer handle
    property bool depthTest: false

    readonly property Stage stage: handle.stage as Stage
    readonly property Item view: hidden.view
    readonly property Field content: hidden.output
    readonly property alias occlusion: occlusion
    // The part of the background that is nearer than the layer.
    readonly property Field occluder: (front.item as BackgroundView)?.output ?? null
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
            scenery: root.handle.scenery
            picks: root.handle.takesInput
        }

        ToneMapping {
            stage: root.stage
            view: hidden.view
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

    Claim {
        demand: occlusion
        area: root.content.area
        active: root.depthTest
    }

    Loader {
        id: front

        active: root.depthTest
        sourceComponent: BackgroundView {
            id: nearer

            stage: root.stage
            area: occlusion.area
            farLimit: Math.max(root.handle.depth, 1e-3)
            lit: true

            ToneMapping {
                stage: root.stage
                view: nearer.view
            }
        }
    }

    FieldPaint {
        stage: root.stage
        field: root.handle.contentVisible ? root.content : null
        behind: root.occluder
        restore: 1
        image: 1
    }
}
