// qmllint disable unqualified
import QtQuick
import Shadows3D

// A shadow inside the layer's silhouette, above its content, as CSS inset.
ShadowBase {
    id: root

    property real horizontalOffset: 0
    property real verticalOffset: 2
    property real blur: 4
    property real spread: 0
    property int units: ShadowBase.Pixels

    s3dAbove: true
    s3dItem: ShadowItem {
        id: shadowItem

        shadow: root
        sourceRect: S3dRects.united(soft.sourceRect, S3dRects.grown(viewState.whole, 1))
        amount: inside.output
        coverage: uncovered.output

        UncoveredCasters {
            id: uncovered

            effect: shadowItem.effect
        }

        CheckedSoftening {
            id: soft

            owner: root
            input: shadowItem.content
            inset: true
            pixelsPerUnit: shadowItem.pixelsPer(root.units)
            horizontalOffset: root.horizontalOffset
            verticalOffset: root.verticalOffset
            blur: root.blur
            spread: root.spread
        }

        Silhouette {
            id: inside

            input: soft.output
            within: shadowItem.content
            inner: 1
        }

        ShadowPaint {
            shadowItem: shadowItem
            underCasters: false
        }
    }
}
