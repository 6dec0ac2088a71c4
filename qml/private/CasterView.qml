import QtQuick
import QtQuick3D
import Shadows3D

// A layer as something other than the user's camera sees it: antialiased alpha, and the depth of its opaque models.
DepthView {
    id: root

    required property S3dLayer handle
    // From the scene to the eye's space, with no scale; and from there to clip space.
    property matrix4x4 fromScene
    property matrix4x4 projection
    // The layer's plane, as Stage.depthPlane() gives it, in this view's texels.
    readonly property vector4d plane: (stage as Stage).depthPlane(handle?.transform ?? Qt.matrix4x4(), toTexels)

    scenery: handle.scenery
    toTexels: {
        const [x, y] = [area.width / 2, area.height / 2];
        return Qt.matrix4x4(x, 0, 0, x, 0, -y, 0, y, 0, 0, 1, 0, 0, 0, 0, 1).times(projection).times(fromScene);
    }
    environment.antialiasingMode: SceneEnvironment.MSAA
    content: CustomCamera {
        projection: root.projection.times(root.fromScene)
    }
}
