import QtQuick
import QtQuick3D

// Shows the same image as another Texture, sampled the same way.
Texture {
    property Texture original

    source: original && String(original.source) !== "" ? Qt.resolvedUrl(original.source, original) : ""
    sourceItem: original ? original.sourceItem : null
    textureData: original ? original.textureData : null
    tilingModeHorizontal: original ? original.tilingModeHorizontal : Texture.Repeat
    tilingModeVertical: original ? original.tilingModeVertical : Texture.Repeat
    magFilter: original ? original.magFilter : Texture.Linear
    minFilter: original ? original.minFilter : Texture.Linear
    mipFilter: original ? original.mipFilter : Texture.None
    generateMipmaps: original ? original.generateMipmaps : false
}
