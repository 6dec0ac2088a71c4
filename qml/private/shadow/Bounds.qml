import QtQuick
import Shadows3D

// The casters' bounds after a transform from the scene.
QtObject {
    property S3dCasterGroup casters
    property matrix4x4 transform
    // Leaves no room for skinning, morphing or vertex shaders, and so gives the content's likely size.
    property bool tight: false

    // `casters` is null while a layer is being destroyed, when detaching the layer's shadows still runs this binding.
    readonly property var corners: casters?.revision >= 0 ? casters.boundsIn(transform, tight) : []
    readonly property bool empty: corners.length === 0
    readonly property vector3d minimum: corners[0] ?? Qt.vector3d(0, 0, 0)
    readonly property vector3d maximum: corners[1] ?? Qt.vector3d(0, 0, 0)
    readonly property vector3d size: maximum.minus(minimum)
}
