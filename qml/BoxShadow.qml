import QtQuick
import Shadows3D

// The shadow of a rounded rectangle, as CSS box-shadow, for 2D items anywhere. It needs no texture and no view.
Item {
    id: root

    property color color: "#40000000"
    property real horizontalOffset: 0
    property real verticalOffset: 4
    property real blur: 4
    property real spread: 0
    property bool inset: false
    property string css
    property real radius: paint.parentsRadius("radius", 0)
    property real topLeftRadius: paint.parentsCorner("topLeftRadius")
    property real topRightRadius: paint.parentsCorner("topRightRadius")
    property real bottomLeftRadius: paint.parentsCorner("bottomLeftRadius")
    property real bottomRightRadius: paint.parentsCorner("bottomRightRadius")

    anchors.fill: parent

    BoxShapes {
        id: paint

        owner: root
        radius: S3dReport.limited(root, "radius", root.radius, 0, 1e6, 0)
        box: Qt.size(root.width, root.height)
        radii: fitted(box, Qt.vector4d(corner("topLeftRadius", root.topLeftRadius), corner("topRightRadius", root.topRightRadius), corner("bottomLeftRadius", root.bottomLeftRadius), corner("bottomRightRadius", root.bottomRightRadius)))
        shadows: root.css ? S3dCss.read(root, root.css) : [{ x: root.horizontalOffset, y: root.verticalOffset, blur: root.blur, spread: root.spread, color: root.color, inset: root.inset }]
    }
}
