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
    // The most ShadowPaints that it has.
    property int paints: 2
    // Whether it is made from the casters' picture, which a shadow in the scene must then draw by itself.
    property bool onScreen: true
    // Where a clipped shadow may be painted: on the background, and on the lower layers that it touches.
    property S3dRegion coverage: !clipped ? null : inScene ? silhouette?.coverage ?? null : merged.made?.output ?? shadowLayer.compositor.coverage.output

    readonly property S3dShadowEffect effect: shadow.s3dEffect
    // One of these two is null.
    readonly property S3dLayer shadowLayer: effect.layer
    readonly property S3dSceneShadow inScene: effect.inScene
    readonly property S3dCasterGroup casters: inScene ?? shadowLayer
    readonly property S3dSceneContent sceneContent: inScene?.sceneContent ?? shadowLayer.sceneContent
    readonly property S3dViewState viewState: (inScene?.compositor ?? shadowLayer.compositor).viewState
    readonly property SceneSilhouette silhouette: S3dTypes.narrowed(own.item)
    // The casters as they are drawn, and as they cast.
    readonly property S3dRegion drawn: inScene ? ownContent : shadowLayer.hiddenView.output
    readonly property S3dRegion content: inScene ? ownContent : shadowLayer.silhouette
    readonly property real solidAlpha: shadowLayer?.solidAlpha ?? 1
    readonly property int blendMode: S3dReport.limited(shadow, "blendMode", shadow.blendMode, 0, 3, 0)
    // How many draws that takes in the scene.
    readonly property int draws: blendMode === ShadowBase.Multiply ? 2 : 1
    // Where the camera's axis meets the view, which is the origin of a fill's pixels; and the texels to a px.
    readonly property vector4d axis: {
        const point = viewState.projection.column(3).minus(viewState.projection.column(2));
        return Qt.vector4d((1 + point.x / point.w) * viewState.whole.width / 2, (1 - point.y / point.w) * viewState.whole.height / 2, viewState.densities.width, viewState.densities.height);
    }

    function pixelsPer(units: int): real {
        const inUnits = S3dReport.limited(shadow, "units", units, 0, 1, 0) === ShadowBase.SceneUnits;
        return inUnits ? casters.unitScale / viewState.densities.height : 1;
    }

    function tellEffect(): void {
        if (!effect)
            return;
        effect.sourceRect = sourceRect;
        effect.amount = amount;
        effect.clipped = clipped;
        effect.paints = paints;
    }

    onSourceRectChanged: tellEffect()
    onAmountChanged: tellEffect()
    onClippedChanged: tellEffect()
    onPaintsChanged: tellEffect()
    Component.onCompleted: tellEffect()

    // The filters need a region before the Loader has one.
    S3dMovedRegion {
        id: ownContent

        viewState: root.viewState
        input: root.silhouette?.output ?? null
        original: root.silhouette?.output ?? null
    }

    Loader {
        id: own

        active: root.inScene !== null && root.onScreen
        sourceComponent: SceneSilhouette {
            effect: root.effect
        }
    }

    Loader {
        id: merged

        readonly property Coverage made: S3dTypes.narrowed(item)

        active: root.effect.receivers.length > 0
        sourceComponent: Coverage {
            input: root.content
            background: root.shadowLayer.compositor.coverage.output
            layers: Array.from(root.effect.receivers)
            wanted: S3dRects.coarse(S3dRects.intersected(root.amount.area, root.viewState.whole))
        }
    }
}
