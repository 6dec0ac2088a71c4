import QtQuick

QtObject {
    property S3dViewState viewState
    property Item texture
    property bool flipped: false
    property vector4d channel: Qt.vector4d(0, 0, 0, 1)
    property rect span
    property rect area: span
    readonly property size step: Qt.size(1 / Math.max(span.width, 1), (flipped ? -1 : 1) / Math.max(span.height, 1))
    readonly property vector4d map: Qt.vector4d(step.width, step.height, -span.x * step.width, Number(flipped) - span.y * step.height)
}
