import QtQuick

// Draws the part of a texture that lies under this item.
ShaderPass {
    property Item source
    // Where the whole texture lies, in the parent's coordinates. A negative size mirrors it.
    property rect span
    property real gain: 1
    readonly property vector4d sourceMap: Qt.vector4d(1 / span.width, 1 / span.height, -span.x / span.width, -span.y / span.height)

    shader: "picture"
    area: Qt.vector4d(x, y, width, height)
    blending: true
}
