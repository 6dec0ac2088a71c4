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
    property real transitionDuration: 0
    property int transitionEasing: Easing.BezierSpline
    property real radius: corners.parentsRadius("radius", 0)
    property real topLeftRadius: corners.parentsCorner("topLeftRadius")
    property real topRightRadius: corners.parentsCorner("topRightRadius")
    property real bottomLeftRadius: corners.parentsCorner("bottomLeftRadius")
    property real bottomRightRadius: corners.parentsCorner("bottomRightRadius")

    anchors.fill: parent

    Corners {
        id: corners

        owner: root
        radius: root.radius
        topLeftRadius: root.topLeftRadius
        topRightRadius: root.topRightRadius
        bottomLeftRadius: root.bottomLeftRadius
        bottomRightRadius: root.bottomRightRadius
    }

    CssShadows {
        id: list

        owner: root
        host: root
        css: root.css
        plain: [{ x: root.horizontalOffset, y: root.verticalOffset, blur: root.blur, spread: root.spread, color: S3dCss.copyOf(root.color), inset: root.inset }]
        transitionDuration: root.transitionDuration
        transitionEasing: root.transitionEasing
    }

    BoxShapes {
        owner: root
        corners: corners
        shadows: list.shadows
    }
}
