import QtQuick
import Shadows3D

// Takes out of an amount the part that its layer's faded cards would hide if they were not faded.
CardFilter {
    readonly property S3dRegion within: shadowLayer?.hiddenView?.output ?? input
    readonly property Item content: within.texture
    readonly property vector4d contentMap: within.map
    readonly property vector4d channel: input.channel
    readonly property real frosted: Number(shadowLayer?.frosted ?? false)

    shader: "undercards"
    wanted: S3dRects.aligned(input.span, 1)
    output.area: input.area
}
