import QtQuick
import QtQuick3D

// Qt 6.10 can draw an effect with the pipeline of a destroyed one that had as many textures. So each kind of effect has
// a `tag` of its own, from 1 to 4, and that many textures more, which it does not read.
Effect {
    id: root

    property int tag: 1
    readonly property TextureInput s3dTag1: TextureInput {}
    readonly property TextureInput s3dTag2: TextureInput {
        enabled: root.tag >= 2
    }
    readonly property TextureInput s3dTag3: TextureInput {
        enabled: root.tag >= 3
    }
    readonly property TextureInput s3dTag4: TextureInput {
        enabled: root.tag >= 4
    }
}
