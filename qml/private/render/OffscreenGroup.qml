import QtQuick
import Shadows3D

// Draws its children, whose coordinates are texels, into a texture of its own.
Item {
    id: group

    default property alias passes: surface.data
    // Any region, which supplies only the grid.
    property alias input: target.input
    property alias wanted: target.wanted
    property alias channel: target.channel
    readonly property S3dFilterTarget output: S3dFilterTarget {
        id: target

        texture: group
    }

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
                xScale: group.width / Math.max(target.span.width, 1)
                yScale: group.height / Math.max(target.span.height, 1)
            }
        ]
    }
}
