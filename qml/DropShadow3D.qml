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

    s3dDrawing: Drawing {
        id: drawing

        shadow: root
        clipped: root.clipToScene
        sight: soft.sight
        footprint: paint.footprint

        CheckedSoftening {
            id: soft

            owner: root
            stage: drawing.stage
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
                stage: drawing.stage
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
