import QtQuick
import QtQuick3D
import Shadows3D

// A material's sampler for a user's Texture. It holds a copy, which lives and dies with the material. The original may
// be shared, and Qt ties a Texture to the first view that uses it, even after that view is gone; Qt 6.4 also calls a
// deleted TextureInput when a Texture outlives it. Copies of one file share their GPU memory.
TextureInput {
    id: slot

    property Texture original
    property Item windowRoot
    property alias fallback: copy.fallback
    readonly property alias provider: copy.provider
    readonly property Texture held: TextureCopy {
        id: copy

        original: slot.original
        sourceItem: S3dTextures.parentedItem(original ? original.sourceItem : null, slot.windowRoot)
    }

    enabled: original !== null
    texture: copy // a binding, so that it is set only once the slot has its material as parent

    onTextureChanged: S3dTextures.dropDeathListeners(copy)
    Component.onDestruction: texture = null // for Design Studio, where dropDeathListeners() does nothing
}
