// qmllint disable unqualified
import QtQuick
import Shadows3D

// A layer's hidden views, and its content painted in the compositor. The items of its shadows are its siblings.
Item {
    id: root

    property S3dLayer shadowLayer
    readonly property Compositor compositor: S3dTypes.narrowed(shadowLayer.compositor)
    readonly property alias hiddenView: hidden
    readonly property S3dRegion silhouette: solid.output ?? hidden.output
    readonly property alias depthView: depthView
    readonly property alias occluder: occluder

    HiddenView {
        id: hidden

        viewState: root.compositor.viewState
        sceneContent: root.shadowLayer.sceneContent
        followsCamera: true
        followsEnvironment: true
        kind: "tone"

        ToneMapping {
            curve: root.compositor.tone
            view: hidden
        }
    }

    RegionLoader {
        id: solid

        active: root.shadowLayer.solidAlpha < 1
        sourceComponent: Filter {
            readonly property real solidAlpha: root.shadowLayer.solidAlpha

            shader: "solid"
            input: hidden.output
            follows: true
            output.area: input.area
        }
    }

    OnDemandView {
        id: depthView

        keeps: true
        component: DepthView {
            viewState: hidden.viewState
            sceneContent: hidden.sceneContent
            area: depthView.area
        }
    }

    OnDemandView {
        id: occluder

        keeps: root.shadowLayer.depthTest
        component: BackgroundView {
            id: nearer

            viewState: hidden.viewState
            area: occluder.area
            farLimit: Math.max(root.shadowLayer.depth, 1e-3)
            lit: true
            kind: "tone"

            ToneMapping {
                curve: root.compositor.tone
                view: nearer
            }
        }
    }

    S3dPaint {
        region: root.shadowLayer.contentVisible ? hidden.output : null
        behind: occluder.output
    }
}
