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
        const scenery = handle?.shown && handle.scenery.revision >= 0 ? handle.scenery : null;
        const shape = scenery && (tight || scenery.unbounded) ? scenery.shapeIn(tight ? transform : Qt.matrix4x4()) : [];
        if (!scenery || (tight && shape.length > 0))
            return shape;
        if (!scenery.unbounded)
            return scenery.boundsIn(transform, Qt.vector3d(0, 0, 0), 0);
        // Where they cannot be known, they take in as much around the content as the view shows there.
        const centre = shape.length > 0 ? shape[0].plus(shape[1]).times(0.5) : handle.transform.column(3).toVector3d();
        const stage = handle.stage as Stage;
        return scenery.boundsIn(transform, centre, Math.max(stage.width, stage.height) / 2 / (stage.scaleAt(centre) || 1));
    }
    readonly property bool empty: corners.length === 0
    readonly property vector3d minimum: corners[0] ?? Qt.vector3d(0, 0, 0)
    readonly property vector3d maximum: corners[1] ?? Qt.vector3d(0, 0, 0)
    readonly property vector3d size: maximum.minus(minimum)
}
