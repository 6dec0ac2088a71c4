import QtQuick
import Shadows3D

// A layer's bounds after a transform from the scene.
QtObject {
    id: root

    required property S3dLayer handle
    property matrix4x4 transform

    // Where they cannot be known, they take in as much around the layer's origin as the view shows there.
    readonly property real guess: handle.scenery.unbounded ? Math.max(handle.stage.width, handle.stage.height) / 2 / (handle.unitScale || 1) : 0
    readonly property var corners: handle?.shown && handle.scenery.revision >= 0 ? handle.scenery.boundsIn(transform, handle.transform.column(3).toVector3d(), guess) : []
    readonly property bool empty: corners.length === 0
    readonly property vector3d minimum: corners[0] ?? Qt.vector3d(0, 0, 0)
    readonly property vector3d maximum: corners[1] ?? Qt.vector3d(0, 0, 0)
}
