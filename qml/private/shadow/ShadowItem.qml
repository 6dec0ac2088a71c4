// qmllint disable unqualified
import QtQuick
import Shadows3D

// The root item of a shadow, which gives its filters and paints their inputs. Its coordinates are the view's texels.
Item {
    id: root

    property ShadowBase shadow
    // The next four properties are passed on to the ShadowEffect: see module/shadow/shadoweffect.h and effect.h.
    property rect sourceRect
    property S3dRegion amount
    property bool clipped: false
    property int paints: 2
    // Whether the shadow is filtered from the casters' picture on screen.
    property bool onScreen: true
    // Where a clipped shadow may be painted.
    property S3dRegion coverage: clipped ? site?.coverage ?? null : null

    readonly property S3dShadow effect: shadow.s3dEffect.shadowOf(root)
    readonly property S3dCasterGroup casters: effect.group
    readonly property S3dViewState viewState: casters.viewState
    // The casters' picture, with its alpha divided by solidAlpha.
    readonly property S3dRegion content: casters.silhouette
    readonly property ShadowSite site: S3dTypes.narrowed(siteLoader.item)
    readonly property int blendMode: S3dReport.limited(shadow, "blendMode", shadow.blendMode, 0, 3, 0)
    // The number of meshes that each paint needs in the scene.
    readonly property int draws: blendMode === ShadowBase.Multiply ? 2 : 1
    readonly property alias lens: lens

    // Returns the logical pixels per unit, for a value of ShadowBase.Units.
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

    Lens {
        id: lens

        viewState: root.viewState
    }

    Loader {
        id: siteLoader

        active: root.effect.inScene ? root.onScreen : root.clipped
        sourceComponent: root.effect.inScene ? inScene : inLayer
    }

    Component {
        id: inScene

        SceneSilhouette {
            effect: root.effect
        }
    }

    Component {
        id: inLayer

        LayerCoverage {
            effect: root.effect
        }
    }
}
