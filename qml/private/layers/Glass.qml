// qmllint disable unqualified
import QtQuick
import Shadows3D

// The item that draws a BackdropBlur3D. Its coordinates are the view's texels.
Item {
    id: root

    property S3dShadow effect
    property real blur
    property real saturation
    property color color

    readonly property S3dViewState viewState: effect.group.viewState
    readonly property S3dRegion content: effect.layer.hiddenView.output
    // Null until the compositor has made the backdrop, which it does on demand.
    readonly property S3dRegion backdrop: (effect.group.compositor as S3dCompositor).backdrop.output

    Component.onCompleted: effect.sourceRect = Qt.binding(() => S3dRects.grown(viewState.whole, 2))

    // The backdrop with the lower layers over it. This group is drawn only if a lower layer paints in the area.
    OffscreenGroup {
        id: stack

        input: root.content
        wanted: lower.painting ? S3dRects.coarse(lower.area) : Qt.rect(0, 0, 0, 0)

        S3dPaint {
            region: root.backdrop
        }

        S3dLowerLayers {
            id: lower

            effect: root.effect
            // The tent filter reads a little past `gathered`, but those texels do not reach the visible result.
            area: S3dRects.intersected(blurred.gathered, root.viewState.whole)
        }
    }

    Frosting {
        id: blurred

        input: lower.painting ? stack.output : root.backdrop ?? root.content
        grid: root.viewState
        area: root.content.span
        sigma: root.blur / 2 * Math.sqrt(root.viewState.densities.width * root.viewState.densities.height)
    }

    CardFilter {
        id: frosted

        readonly property Item backdrop: blurred.output.texture
        readonly property vector4d backdropMap: blurred.output.map
        readonly property color tint: root.color
        readonly property real saturation: root.saturation
        readonly property real contentVisible: Number(root.effect.layer.contentVisible)

        shadowLayer: root.effect.layer
        shader: "glass"
        input: root.content
        wanted: input.span
        output.area: input.area
    }

    S3dPaint {
        region: root.backdrop ? frosted.output : null
        behind: root.effect.layer.occluder.output
    }
}
