// qmllint disable unqualified
import QtQuick
import Shadows3D

// The layer's silhouette, moved, grown and blurred, as CSS box-shadow and Figma's drop shadow.
OuterShadow {
    id: root

    property real horizontalOffset: 0
    property real verticalOffset: 4
    property real blur: 4
    property real spread: 0
    property int units: ShadowBase.Pixels
    property bool showBehindContent: true

    s3dItem: ShadowItem {
        id: drawing

        shadow: root
        clipped: root.clipToScene
        sourceRect: soft.sourceRect
        footprint: paint.footprint

        CheckedSoftening {
            id: soft

            owner: root
            compositor: drawing.compositor
            input: drawing.content
            pixelsPerUnit: drawing.pixelsPer(root.units)
            horizontalOffset: root.horizontalOffset
            verticalOffset: root.verticalOffset
            blur: root.blur
            spread: root.spread
        }

        Loader {
            id: outside

            active: !root.showBehindContent
            sourceComponent: Silhouette {
                compositor: drawing.compositor
                input: soft.output
                within: drawing.content
                wanted: Qt.rect(Math.floor(input.span.x), Math.floor(input.span.y), input.span.width + 1, input.span.height + 1)
            }
        }

        ShadowPaint {
            id: paint

            drawing: drawing
            amount: (outside.item as Filter)?.output ?? soft.output
        }
    }
}
