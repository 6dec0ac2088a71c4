import QtQuick
import QtQuick3D

// A Model that is drawn whatever a camera's `layers` mask is. That mask came in Qt 6.11.
Model {
    Component.onCompleted: if ("layers" in this) this["layers"] = 0xffffff
}
