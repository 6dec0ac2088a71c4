import QtQuick
import QtQuick3D

// Shows the same image as another Texture, sampled the same way.
Texture {
    id: copy

    property Texture original
    // The image while there is no original.
    property url fallback
    // Texture.textureProvider exists from Qt 6.7.
    readonly property QtObject provider: original?.["textureProvider"] ?? null

    function followProvider(): void {
        if ("textureProvider" in copy)
            copy["textureProvider"] = provider;
    }

    source: !original ? fallback : String(original.source) !== "" ? Qt.resolvedUrl(original.source, original) : ""
    sourceItem: original ? original.sourceItem : null
    textureData: original ? original.textureData : null
    tilingModeHorizontal: original ? original.tilingModeHorizontal : Texture.Repeat
    tilingModeVertical: original ? original.tilingModeVertical : Texture.Repeat
    magFilter: original ? original.magFilter : Texture.Linear
    minFilter: original ? original.minFilter : Texture.Linear
    mipFilter: original ? original.mipFilter : Texture.None
    generateMipmaps: original ? original.generateMipmaps : false

    onProviderChanged: followProvider()
    Component.onCompleted: followProvider()
}
