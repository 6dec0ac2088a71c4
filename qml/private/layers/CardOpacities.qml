// qmllint disable unqualified
import QtQuick
import Shadows3D

// The opacity of the card that covers each texel of a layer, or 1, in red. See module/layers/cardfades.h.
OffscreenGroup {
    id: root

    property S3dLayer shadowLayer

    wanted: input.span

    Rectangle {
        x: root.output.span.x
        y: root.output.span.y
        width: root.output.span.width
        height: root.output.span.height
        color: "red"
    }

    Repeater {
        model: root.shadowLayer.cards.length

        Item {
            id: place

            required property int index
            readonly property var card: root.shadowLayer.cards[index] ?? null

            transform: Matrix4x4 {
                matrix: place.card?.toTexels ?? Qt.matrix4x4()
            }

            Rectangle {
                x: place.card?.area.x ?? 0
                y: place.card?.area.y ?? 0
                width: place.card?.area.width ?? 0
                height: place.card?.area.height ?? 0
                color: Qt.rgba(place.card?.opacity ?? 1, 0, 0, 1)
            }
        }
    }
}
