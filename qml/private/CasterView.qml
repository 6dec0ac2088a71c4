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
    readonly property vector4d plane: {
        const [x, y] = [area.width / 2, area.height / 2];
        const viewport = Qt.matrix4x4(x, 0, 0, x, 0, -y, 0, y, 0, 0, 1, 0, 0, 0, 0, 1);
        return (stage as Stage).depthPlane(handle.transform, viewport.times(projection).times(fromScene));
    }

    scenery: handle.scenery
    environment.antialiasingMode: SceneEnvironment.MSAA
    content: Node {
        CustomCamera {
            projection: root.projection.times(root.fromScene)
        }

        // A 2D item cannot be drawn by two cameras before Qt 6.10, so a picture of it stands in.
        Repeater3D {
            model: root.scenery.sheets

            SheetTwin {
                required property Item modelData

                sheet: modelData
                handle: root.handle
                host: root
            }
        }
    }

    // Qt would draw the view again only a frame after those pictures.
    Connections {
        function onRevised(): void {
            root.view.update();
        }

        target: root.scenery
    }
}
