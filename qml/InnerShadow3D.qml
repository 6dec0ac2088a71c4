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
        id: drawing

        shadow: root
        sourceRect: compositor.united(soft.sourceRect, compositor.grown(compositor.whole, 1))
        footprint: paint.footprint

        CheckedSoftening {
            id: soft

            owner: root
            compositor: drawing.compositor
            input: drawing.content
            inset: true
            pixelsPerUnit: drawing.pixelsPer(root.units)
            horizontalOffset: root.horizontalOffset
            verticalOffset: root.verticalOffset
            blur: root.blur
            spread: root.spread
        }

        Silhouette {
            id: inside

            compositor: drawing.compositor
            input: soft.output
            within: drawing.content
            inner: 1
            wanted: within.span
        }

        ShadowPaint {
            id: paint

            drawing: drawing
            amount: inside.output
        }
    }
}
