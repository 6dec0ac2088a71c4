import QtQuick
import Shadows3D

// Draws its children, whose coordinates are the compositor's, into a texture of its own.
Item {
    id: collage

    default property alias pieces: surface.data
    property alias compositor: target.compositor
    property alias wanted: target.wanted
    property alias channel: target.channel
    readonly property FilterTarget output: FilterTarget {
        id: target

        texture: collage
    }

    width: target.width
    height: target.height
    opacity: 0
    layer.enabled: true
    layer.smooth: true
    children: Item {
        id: surface

        transform: [
            Translate {
                x: -target.span.x
                y: -target.span.y
            },
            Scale {
                xScale: target.width / Math.max(target.span.width, 1)
                yScale: target.height / Math.max(target.span.height, 1)
            }
        ]
    }
}
