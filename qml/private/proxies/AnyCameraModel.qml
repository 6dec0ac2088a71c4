import QtQuick
import QtQuick3D

// A Model of the module's own, which no camera's `layers` leave out. That mask came in Qt 6.11.
Model {
    Component.onCompleted: if ("layers" in this) this["layers"] = 0xffffff
}
