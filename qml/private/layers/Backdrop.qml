// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// The picture under a view's layers: the View3D's own texture, over the part of the window that shows through it.
Item {
    id: root

    property S3dViewState viewState
    property ToneCurve tone
    // The part of the view that glass reads, in texels.
    property rect area
    readonly property S3dRegion output: merged.output ?? picture

    readonly property View3D view: viewState.view as View3D
    readonly property int backgroundMode: view.environment?.backgroundMode ?? SceneEnvironment.Transparent
    readonly property color clearColor: backgroundMode === SceneEnvironment.Color ? view.environment.clearColor : "transparent"
    readonly property bool seeThrough: backgroundMode <= SceneEnvironment.Color && clearColor.a < 1
    // With layer.enabled, the View3D's texture would contain the glass too, so a hidden view redraws the background.
    readonly property S3dHiddenView redrawn: again.item as S3dHiddenView
    readonly property S3dRegion picture: redrawn?.output ?? own

    ViewTexture {
        id: own

        viewState: root.viewState
        active: !again.active
        source.parent: root
    }

    Loader {
        id: again

        active: root.view.layer.enabled
        sourceComponent: BackgroundView {
            id: background

            viewState: root.viewState
            area: root.area
            lit: true
            kind: "tone"

            ToneMapping {
                curve: root.tone
                view: background
            }
        }
    }

    RegionLoader {
        id: merged

        active: root.seeThrough || again.active
        sourceComponent: OffscreenGroup {
            input: root.picture
            wanted: root.area

            Rectangle {
                width: root.viewState.whole.width
                height: root.viewState.whole.height
                color: Window.window?.color ?? "transparent"
            }

            BehindItems {
                watch: S3dBackdropWatch {
                    parent: root
                    subject: root.view
                }
                space: root.view
                toTexels: Qt.matrix4x4(root.viewState.whole.width / Math.max(root.view.width, 1), 0, 0, 0, 0, root.viewState.whole.height / Math.max(root.view.height, 1), 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)
                area: root.area
                grid: root.viewState
            }

            Rectangle {
                width: root.viewState.whole.width
                height: root.viewState.whole.height
                visible: again.active
                color: root.clearColor
            }

            S3dPaint {
                region: root.picture
            }
        }
    }
}
