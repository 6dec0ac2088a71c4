import QtQuick
import Shadows3D

// A layer's bounds after a transform from the scene.
QtObject {
    id: root

    property S3dLayer handle
    property matrix4x4 transform
    // Leaves no room for what joints, morphs and shaders may do, and so gives the content's likely size.
    property bool tight: false

    readonly property var corners: {
        const sceneContent = handle?.shown && handle.sceneContent.revision >= 0 ? handle.sceneContent : null;
        const shape = sceneContent && (tight || sceneContent.unbounded) ? sceneContent.shapeIn(tight ? transform : Qt.matrix4x4()) : [];
        if (!sceneContent || (tight && shape.length > 0))
            return shape;
        if (!sceneContent.unbounded)
            return sceneContent.boundsIn(transform, Qt.vector3d(0, 0, 0), 0);
        // Where they cannot be known, they take in as much around the content as the view shows there.
        const centre = shape.length > 0 ? shape[0].plus(shape[1]).times(0.5) : handle.transform.column(3).toVector3d();
        const compositor = handle.compositor as Compositor;
        return sceneContent.boundsIn(transform, centre, Math.max(compositor.width, compositor.height) / 2 / (compositor.scaleAt(centre) || 1));
    }
    readonly property bool empty: corners.length === 0
    readonly property vector3d minimum: corners[0] ?? Qt.vector3d(0, 0, 0)
    readonly property vector3d maximum: corners[1] ?? Qt.vector3d(0, 0, 0)
    readonly property vector3d size: maximum.minus(minimum)
}
