import QtQuick

// The base of S3dViewState, and the grid of an S3dItemWatch.
Item {
    property rect whole: Qt.rect(0, 0, width, height)
    readonly property real ratio: Screen.devicePixelRatio
    property size densities: Qt.size(ratio, ratio)
    property int textureLimit: 4096
}
