import QtQuick
import Shadows3D

// What the controls set and the still life shows.
QtObject {
    property ShadowFill fill
    property color shade: "#e8688a"
    property real feather: 0.45
    property real coreShadow: 0
}
