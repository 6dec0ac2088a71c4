// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// A Node whose content is drawn above the background, and casts the shadows that it holds.
Node {
    id: root

    property bool active: true
    property real order: 0
    property bool contentVisible: true
    property bool depthTest: false

    readonly property S3dLayer s3dLayer: S3dLayer {
        id: handle

        node: root
        active: root.active
        order: S3dReport.limited(root, "order", root.order, -Infinity, Infinity, 0)
        contentVisible: root.contentVisible
        view: (loader.item as LayerItem)?.view ?? null
        picture: Loader {
            id: loader

            active: handle.attached
            sourceComponent: LayerItem {
                handle: root.s3dLayer
                depthTest: root.depthTest
            }
        }
    }
}
