// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// What an ancestor of a watch draws itself. A ShaderEffectSource cannot capture an item without its children.
Loader {
    id: root

    property S3dItemWatch watch
    property Item original

    readonly property View3D view: original as View3D
    readonly property S3dAncestorProbe probe: S3dAncestorProbe {
        parent: root.watch
        ancestor: root.original
    }

    active: !view || view.renderMode === View3D.Offscreen
    sourceComponent: view ? picture : nodes

    Component {
        id: nodes

        S3dAncestorCopy {
            probe: root.probe
        }
    }

    // A view announces a new picture only once it has been drawn, so a TextureSource draws it early in the frame.
    Component {
        id: picture

        PicturePass {
            readonly property bool flipped: GraphicsInfo.api === GraphicsInfo.OpenGL

            width: root.original?.width ?? 0
            height: root.original?.height ?? 0
            source: texture
            span: Qt.rect(0, flipped ? height : 0, width, flipped ? -height : height)

            S3dTextureSource {
                id: texture

                s3dSource: root.view?.layer.enabled ? root.probe : root.view
                s3dAudience: root.view
                s3dStep: S3dDrawOrder.UsersView
            }
        }
    }
}
