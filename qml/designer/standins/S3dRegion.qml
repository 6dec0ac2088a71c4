import QtQuick

QtObject {
    property S3dTexelGrid grid
    property Item texture
    property bool flipped: false
    property vector4d channel: Qt.vector4d(0, 0, 0, 1)
    property rect span
    property rect area: span
    readonly property real stepX: 1 / Math.max(span.width, 1)
    readonly property real stepY: (flipped ? -1 : 1) / Math.max(span.height, 1)
    readonly property vector4d map: Qt.vector4d(stepX, stepY, -span.x * stepX, Number(flipped) - span.y * stepY)
}
