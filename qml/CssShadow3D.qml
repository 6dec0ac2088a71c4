// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// The drop and inner shadows of a CSS string.
OuterShadow {
    id: root

    property string css: "0 4px 4px rgb(0 0 0 / 25%)"
    property real transitionDuration: 0
    property int transitionEasing: Easing.BezierSpline

    readonly property QtObject s3dList: CssShadows {
        id: list

        owner: root
        host: root.s3dEffect.group?.viewState?.view ?? null
        css: root.css
        currentColor: root.color
        transitionDuration: root.transitionDuration
        transitionEasing: root.transitionEasing
    }
    // Inset shadows lie over the content, so they need a shadow node of their own.
    readonly property Node s3dInsets: ShadowBase {
        id: insets

        readonly property variant shadows: list.shadows.filter(each => each.inset)

        parent: shadows.length > 0 && root.s3dEffect.layer ? root : null
        color: root.color
        fill: root.fill
        blendMode: S3dReport.limited(root, "blendMode", root.blendMode, 0, 3, 0)
        s3dAbove: true
        s3dItem: CssItem {
            shadow: insets
            owner: root
            shadows: insets.shadows
            coverage: uncovered.output

            UncoveredCasters {
                id: uncovered

                effect: insets.s3dEffect
            }
        }
    }

    color: "black"
    s3dLook: {
        const all = list.shadows;
        if (clipToScene || all.some((each, index) => each.inset || S3dCss.isChained(all, index)))
            return null;
        const paintOf = each => ({ horizontalOffset: each.x, verticalOffset: each.y, blur: each.blur, spread: each.spread,
                                   color: each.color ?? S3dCss.copyOf(root.color) });
        return { kind: "screen", onlyOutside: all.some(each => each.kind === "box"), paints: all.map(paintOf).reverse() };
    }
    s3dItem: CssItem {
        readonly property bool lacksLayer: effect.inScene !== null && insets.shadows.length > 0

        function warnOfInsets() {
            if (lacksLayer)
                S3dReport.warn(root, "layer", qsTr("Its inset shadows need a ShadowLayer to be drawn over, so they are left out. Move it into the ShadowLayer that holds the content."));
        }

        shadow: root
        owner: root
        shadows: list.shadows.filter(each => !each.inset)
        clipped: root.clipToScene
        onLacksLayerChanged: warnOfInsets()
        Component.onCompleted: warnOfInsets()
    }
}
