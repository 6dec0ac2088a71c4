import QtQuick
import Shadows3D

// The shadows that a `css` property shows at this moment.
QtObject {
    // The object that warnings name.
    property QtObject owner
    // An item of the window whose palette light-dark() follows.
    property Item host
    property string css
    // The kind of a value that has no property's name before it.
    property string bareKind: "box"
    property color currentColor: "black"
    property real transitionDuration: 0
    // Easing.BezierSpline stands for CSS's `ease`.
    property int transitionEasing: Easing.BezierSpline

    // Shadow objects, as S3dCss describes them.
    readonly property var shadows: S3dCss.read(owner, css, bareKind)
}
