// qmllint disable unqualified
import QtQuick
import Shadows3D

// The root of what a shadow draws, with everything that it draws from. Its coordinates are the view's texels.
Item {
    id: root

    property ShadowBase shadow
    // As on module/compositor/shadoweffect.h.
    property rect sourceRect
    property S3dRegion amount
    property bool clipped: false

    readonly property S3dShadowEffect effect: shadow.s3dEffect
    readonly property S3dLayer shadowLayer: effect.layer
    readonly property S3dRegion content: shadowLayer.hiddenView.output
    readonly property S3dViewState viewState: content.viewState
    // Where a clipped shadow may be painted: on the background, and on the lower layers that it touches.
    readonly property S3dRegion coverage: !clipped ? null : (merged.item as Coverage)?.output ?? shadowLayer.compositor.coverage.output
    readonly property int blendMode: S3dReport.limited(shadow, "blendMode", shadow.blendMode, 0, 3, 0)

    function pixelsPer(units: int): real {
        const inScene = S3dReport.limited(shadow, "units", units, 0, 1, 0) === ShadowBase.SceneUnits;
        return inScene ? shadowLayer.unitScale / viewState.densities.height : 1;
    }

    function tellEffect(): void {
        effect.sourceRect = sourceRect;
        effect.amount = amount;
        effect.clipped = clipped;
    }

    onSourceRectChanged: tellEffect()
    onAmountChanged: tellEffect()
    onClippedChanged: tellEffect()
    Component.onCompleted: tellEffect()

    Loader {
        id: merged

        active: root.effect.receivers.length > 0
        sourceComponent: Coverage {
            input: root.content
            background: root.shadowLayer.compositor.coverage.output
            layers: Array.from(root.effect.receivers)
            wanted: S3dRects.coarse(S3dRects.intersected(root.amount.area, root.viewState.whole))
        }
    }
}
