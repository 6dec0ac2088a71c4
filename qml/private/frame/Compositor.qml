// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// The hidden views and the tone curve that all shadows of one view share. module/frame/frame.cpp prepares each frame.
S3dCompositor {
    id: root

    readonly property alias tone: tone
    readonly property bool transparent: (view as View3D).environment?.backgroundMode === SceneEnvironment.Transparent
    // Whether the view's own alpha is the background's coverage. With layer.enabled the texture would hold the shadows
    // too, and an effect may lose the alpha.
    readonly property bool ownAlpha: transparent && !finder.hasEffects && !view.layer.enabled

    depthView: backgroundDepth
    coverage: backgroundCoverage
    itemCover: items
    backdrop: behindGlass
    transform: Scale {
        xScale: root.view.width / Math.max(root.width, 1)
        yScale: root.view.height / Math.max(root.height, 1)
    }
    Component.onDestruction: close()

    ToneCurve {
        id: tone

        finder: finder
    }

    S3dViewFinder {
        id: finder
    }

    OnDemandView {
        id: backgroundCoverage

        output: root.ownAlpha ? own : hiddenView?.output ?? null
        component: root.ownAlpha ? null : again

        ViewTexture {
            id: own

            viewState: root.viewState
            active: root.ownAlpha && backgroundCoverage.requested
            source.parent: backgroundCoverage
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

    S3dRegionUnion {
        id: behindGlass

        output: glass.output

        RegionLoader {
            id: glass

            active: behindGlass.requested
            sourceComponent: Backdrop {
                viewState: root.viewState
                tone: root.tone
                area: behindGlass.area
            }
        }
    }

    Connections {
        function onReleased(): void {
            backgroundDepth.used = items.used = false;
        }

        target: root.viewState
    }
}
