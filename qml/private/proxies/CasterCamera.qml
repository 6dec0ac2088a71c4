import QtQuick
import QtQuick3D

// The camera of a view from a light or from the ground. Its `projection` maps from the scene to clip space.
CustomCamera {
    // Qt cannot judge distance with this camera, so a bias of 0 keeps the finest level of detail (from Qt 6.5).
    Component.onCompleted: if ("levelOfDetailBias" in this) this["levelOfDetailBias"] = 0
}
