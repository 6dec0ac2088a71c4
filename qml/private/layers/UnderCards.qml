import QtQuick
import Shadows3D

// Takes out of an amount the part that its layer's faded cards would hide if they were not faded.
CardFilter {
    property S3dLayer shadowLayer

    readonly property S3dRegion within: shadowLayer?.hiddenView?.output ?? input
    readonly property Item content: within.texture
    readonly property vector4d contentMap: within.map
    readonly property vector4d channel: input.channel
    readonly property real frosted: Number(shadowLayer?.frosted ?? false)

    cardOpacities: S3dTypes.narrowed((shadowLayer?.item as Loader)?.item)?.cardOpacities ?? null
    shader: "undercards"
    wanted: Qt.rect(Math.floor(input.span.x), Math.floor(input.span.y), input.span.width + 1, input.span.height + 1)
    output.area: input.area
}
