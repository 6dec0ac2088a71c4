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
    property real solidAlpha: 1

    readonly property S3dLayer s3dLayer: S3dLayer {
        node: root
        active: root.active
        order: S3dReport.limited(root, "order", root.order, -Infinity, Infinity, 0)
        contentVisible: root.contentVisible
        depthTest: root.depthTest
        solidAlpha: S3dReport.limited(root, "solidAlpha", root.solidAlpha, 0.01, 1, 1)
        picture: loader.parts?.picture ?? null
        silhouette: loader.parts?.silhouette ?? null
        hiddenView: loader.parts?.hiddenView ?? null
        castersView: loader.parts?.castersView ?? null
        depthView: loader.parts?.depthView ?? null
        occluder: loader.parts?.occluder ?? null
        faded: loader.parts?.faded ?? null
        itemPicture: Component {
            ItemPicture {}
        }
        item: Loader {
            id: loader

            readonly property LayerItem parts: S3dTypes.narrowed(item)

            // Qt takes no picture of an item that has no size.
            width: 1
            height: 1
            active: root.s3dLayer.attached
            sourceComponent: LayerItem {
                shadowLayer: root.s3dLayer
            }
        }
    }
}
