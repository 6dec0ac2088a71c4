import QtQuick
import Shadows3D

// Paints a layer with its glass and its shadows as one picture, at the layer's opacity.
Item {
    id: root

    property S3dLayer shadowLayer
    property S3dTexelGrid grid

    z: shadowLayer.item.z
    opacity: shadowLayer.fade
    // A Loader destroys its item only later, and the layer must show again at once.
    Component.onDestruction: picture.sourceItem = null

    ShaderEffectSource {
        id: picture

        visible: false
        sourceItem: root.shadowLayer.item
        hideSource: true
        sourceRect: target.span
        textureSize: S3dTextures.layerSize(width, height, root.grid.ratio)
    }

    S3dPaint {
        region: S3dFilterTarget {
            id: target

            input: S3dRegion {
                grid: root.grid
            }
            texture: picture
            wanted: S3dRects.coarse(root.shadowLayer.paintedArea)
        }
    }
}
