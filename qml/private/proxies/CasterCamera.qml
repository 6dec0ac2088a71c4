import QtQuick
import QtQuick3D

// The camera of a view from a light or from the ground. Its `projection` leads from the scene to clip space.
CustomCamera {
    // From Qt 6.5, 0 keeps every mesh at its finest. Qt cannot judge distance with this camera.
    Component.onCompleted: if ("levelOfDetailBias" in this) this["levelOfDetailBias"] = 0
}
