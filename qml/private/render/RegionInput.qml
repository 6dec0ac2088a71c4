import QtQuick
import QtQuick3D
import Shadows3D

// A TextureInput that gives a region to a CustomMaterial.
TextureInput {
    id: root

    property S3dRegion region
    readonly property vector4d map: region?.map ?? Qt.vector4d(0, 0, 0, 0)
    readonly property S3dTextureSource textureSource: S3dTextureSource {
        s3dSource: root.region?.texture ?? null
    }

    readonly property Texture own: Texture {
        // A Texture would permanently tie an item that has no window to the Texture's own window.
        sourceItem: root.textureSource.Window.window ? root.textureSource : null
        tilingModeHorizontal: Texture.ClampToEdge
        tilingModeVertical: Texture.ClampToEdge
    }

    // A binding, since Qt 6.4 looks for the material as soon as the texture is set.
    texture: own
    onTextureChanged: S3dTextures.dropDeathListeners(own)
    Component.onDestruction: texture = null // the Design Studio stand-in cannot drop the listeners
}
