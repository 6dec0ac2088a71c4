import QtQuick
import QtQuick3D
import Shadows3D

// Qt 6.10 can draw an effect with the pipeline of a destroyed one that had as many textures. So each kind of effect has
// a `tag` of its own, from 1 to 4, and that many textures more, which it does not read.
Effect {
    id: root

    property int tag: 1
    readonly property TextureInput s3dTag1: Tag {
        texture: picture
    }
    readonly property TextureInput s3dTag2: Tag {
        texture: picture
        enabled: root.tag >= 2
    }
    readonly property TextureInput s3dTag3: Tag {
        texture: picture
        enabled: root.tag >= 3
    }
    readonly property TextureInput s3dTag4: Tag {
        texture: picture
        enabled: root.tag >= 4
    }

    component Tag: TextureInput {
        onTextureChanged: if (texture) S3dTextures.dropDeathListeners(texture)
    }

    // For an empty input, Qt would upload a blank texture with a batch that it has released. That upload runs in some
    // later frame, when the texture may be gone.
    Texture {
        id: picture

        source: Qt.resolvedUrl("effects/fills/crosses.png")
    }
}
