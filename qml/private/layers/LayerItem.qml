// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// A layer's hidden views, and its content painted in the compositor. The items of its shadows are its siblings.
Item {
    id: root

    property S3dLayer shadowLayer
    readonly property Compositor compositor: S3dTypes.narrowed(shadowLayer.compositor)
    readonly property alias hiddenView: hidden
    readonly property S3dHiddenView castersView: casters.item as S3dHiddenView
    readonly property S3dRegion picture: casters.output ?? hidden.output
    readonly property S3dRegion silhouette: solid.output ?? picture
    readonly property S3dRegion cardOpacities: cards.output
    readonly property Item faded: fading.item as Item
    readonly property alias depthView: depthView
    readonly property alias occluder: occluder

    HiddenView {
        id: hidden

        viewState: root.compositor.viewState
        sceneContent: root.shadowLayer.shownContent
        followsCamera: true
        followsEnvironment: true
        kind: "tone"

        ToneMapping {
            curve: root.compositor.tone
            view: hidden
        }
    }

    RegionLoader {
        id: casters

        active: root.shadowLayer.castsDifferently
        sourceComponent: ProxyView {
            viewState: hidden.viewState
            sceneContent: root.shadowLayer.sceneContent
            followsCamera: true
            toTexels: viewState.toTexels
            // A mask may sample this view, so it is drawn before the layers.
            step: S3dDrawOrder.MaterialClips
            antialiasingMode: hidden.view3D?.environment.antialiasingMode ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
        }
    }

    RegionLoader {
        id: cards

        active: root.shadowLayer.cards.length > 0
        sourceComponent: CardOpacities {
            shadowLayer: root.shadowLayer
            input: hidden.output
        }
    }

    Loader {
        id: fading

        active: root.shadowLayer.fade < 1
        sourceComponent: FadedLayer {
            shadowLayer: root.shadowLayer
            grid: hidden.viewState
        }
        onLoaded: root.faded.parent = root.compositor
    }

    RegionLoader {
        id: solid

        active: root.shadowLayer.solidAlpha < 1
        sourceComponent: CardFilter {
            readonly property real solidAlpha: root.shadowLayer.solidAlpha

            shadowLayer: root.shadowLayer
            shader: "solid"
            input: root.picture
            // The map of the cards is read at positions in the view, which a filter that follows its input lacks.
            follows: !cardOpacities
            wanted: cardOpacities ? input.span : Qt.rect(0, 0, 0, 0)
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
