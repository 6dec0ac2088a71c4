import QtQuick
import QtQuick3D
import Shadows3D

// A texture that an Effect does not read. From 6.5, Qt can draw an effect with the pipeline of a destroyed effect that
// had as many textures, so each kind of effect has a different number of SpareInputs.
TextureInput {
    // For an input that is empty or disabled, Qt would upload a blank texture with a batch that it never submits. That
    // upload runs in some later frame, when the texture may be gone.
    readonly property Texture picture: Texture {
        source: Qt.resolvedUrl("effects/fills/crosses.png")
    }

    texture: picture // a binding, so that it is set only once the input has its effect as parent

    onTextureChanged: S3dTextures.dropDeathListeners(picture)
    Component.onDestruction: texture = null // the Design Studio stand-in cannot drop the listeners
}
