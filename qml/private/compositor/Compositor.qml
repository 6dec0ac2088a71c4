// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// What the layers and the shadows of one view share. module/compositor/frame.cpp prepares each frame.
S3dCompositor {
    id: root

    readonly property ToneCurve tone: ToneCurve {
        finder: finder
    }
    readonly property bool transparent: (view as View3D).environment?.backgroundMode === SceneEnvironment.Transparent
    // Whether the view's own alpha tells where the background is. An item's layer would hold the shadows too, and an
    // effect may lose the alpha.
    readonly property bool ownAlpha: transparent && !finder.hasEffects && !view.layer.enabled

    depthView: backgroundDepth
    coverage: backgroundCoverage
    itemCover: items
    transform: Scale {
        xScale: root.view.width / Math.max(root.width, 1)
        yScale: root.view.height / Math.max(root.height, 1)
    }
    Component.onDestruction: close()

    S3dViewFinder {
        id: finder
    }

    OnDemandView {
        id: backgroundCoverage

        output: root.ownAlpha ? own : hiddenView?.output ?? null
        component: root.ownAlpha ? null : again

        S3dRegion {
            id: own

            span: root.viewState.whole
            flipped: root.GraphicsInfo.api === GraphicsInfo.OpenGL
            viewState: root.viewState
            texture: ownTexture
        }

        S3dTextureSource {
            id: ownTexture

            s3dSource: root.ownAlpha && backgroundCoverage.requested ? root.view : null
            s3dStep: S3dDrawOrder.ProxyViews
        }

        Component {
            id: again

            BackgroundView {
                viewState: root.viewState
                area: backgroundCoverage.area
            }
        }
    }

    OnDemandView {
        id: backgroundDepth

        keeps: true
        component: DepthView {
            viewState: root.viewState
            sceneContent: viewState.background
            area: backgroundDepth.area
        }
    }

    OnDemandView {
        id: items

        keeps: true
        component: ItemCover {
            viewState: root.viewState
            selection: root.atItems
            area: items.area
        }
    }

    Connections {
        function onReleased(): void {
            backgroundDepth.used = items.used = false;
        }

        target: root.viewState
    }
}
