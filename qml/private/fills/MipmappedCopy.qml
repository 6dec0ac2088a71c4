import QtQuick
import QtQuick3D

// A TextureCopy that has mipmaps, whether the original has or not.
TextureCopy {
    id: copy

    // A Texture makes no mipmaps for an item that is itself a texture, such as an Image, nor for any item on Qt 6.4.
    readonly property ShaderEffectSource picture: ShaderEffectSource {
        sourceItem: copy.original ? copy.original.sourceItem : null
        width: sourceItem ? sourceItem.width : 0
        height: sourceItem ? sourceItem.height : 0
        mipmap: true
        visible: false
    }

    sourceItem: picture.sourceItem ? picture : null
    // A Texture cannot make mipmaps for a textureProvider.
    generateMipmaps: !provider
    mipFilter: Texture.Linear
}
