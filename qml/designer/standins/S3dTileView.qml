import QtQuick

QtObject {
    property S3dHiddenView view
    property bool translucent: false
    readonly property S3dSelection casters: S3dSelection {}
    property rect place
    property matrix4x4 lookup: Qt.matrix4x4().times(0)
    readonly property vector2d nearness: Qt.vector2d(1, 0)
    property vector3d ground
}
