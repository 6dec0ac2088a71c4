// qmllint disable unqualified
import QtQuick
import Shadows3D

// A layer's own view, and its content painted on the compositor. Its shadows' pictures are its siblings.
Item {
    id: root

    property S3dLayer handle
    property bool depthTest: false

    readonly property Compositor compositor: handle.compositor as Compositor
    readonly property Item view: hidden.view
    readonly property TextureRegion content: hidden.output
    readonly property alias occlusion: occlusion
    // The part of the background that is nearer than the layer.
    readonly property TextureRegion occluder: (front.item as BackgroundView)?.output ?? null
    readonly property alias receiver: receiver

    HiddenView {
        id: hidden

        compositor: root.compositor
        area: root.handle.crop
        rank: root.handle.rank
        live: root.handle.drawn
        output.area: root.handle.bounds
        view.enabled: root.handle.takesInput

        S3dCameraProxy {
            compositor: root.compositor
            view: hidden.view
            area: hidden.area
            sceneContent: root.handle.sceneContent
            picks: root.handle.takesInput
        }

        ToneMapping {
            compositor: root.compositor
            view: hidden.view
        }
    }

    Receiver {
        id: receiver

        compositor: root.compositor
        sceneContent: root.handle.sceneContent
    }

    RegionUnion {
        id: occlusion

        compositor: root.compositor
    }

    RegionRequest {
        demand: occlusion
        area: root.content.area
        active: root.depthTest
    }

    Loader {
        id: front

        active: root.depthTest
        sourceComponent: BackgroundView {
            id: nearer

            compositor: root.compositor
            area: occlusion.area
            farLimit: Math.max(root.handle.depth, 1e-3)
            lit: true

            ToneMapping {
                compositor: root.compositor
                view: nearer.view
            }
        }
    }

    RegionPaint {
        compositor: root.compositor
        field: root.handle.contentVisible ? root.content : null
        behind: root.occluder
        restore: 1
        image: 1
    }
}
