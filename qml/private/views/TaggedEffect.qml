import QtQuick
import QtQuick3D
import Shadows3D

// Qt 6.10 can draw an effect with the pipeline of a destroyed one that had as many textures. So each kind of effect has
// a `tag` of its own, from 1 to 4, and that many textures more, which it does not read.
Effect {
    id: root

    property int tag: 1
    readonly property TextureInput s3dTag1: Tag {}
    readonly property TextureInput s3dTag2: Tag {
        enabled: root.tag >= 2
    }
    readonly property TextureInput s3dTag3: Tag {
        enabled: root.tag >= 3
    }
    readonly property TextureInput s3dTag4: Tag {
        enabled: root.tag >= 4
    }

    // For an empty input, Qt would upload a blank texture with a batch that it has released. That upload runs in some
    // later frame, when the texture may be gone. Each has its own, since Qt 6.4 crashes if one outlives its input.
    component Tag: TextureInput {
        readonly property Texture picture: Texture {
            source: Qt.resolvedUrl("effects/fills/crosses.png")
        }

        texture: picture

        onTextureChanged: S3dTextures.dropDeathListeners(picture)
        Component.onDestruction: texture = null // for the copy without a plugin, which cannot drop them
    }
}
