import QtQuick
import QtQuick3D
import Shadows3D

// An image, tiled over the shadow with no need for UVs. `color` tints it, and it fades as the shadow thins.
PatternFill {
    id: fill

    // One tile, always mipmapped; null gives small crosses. The texture's UV transform and tiling modes apply.
    property Texture texture

    readonly property Texture s3dTile: MipmappedCopy { original: fill.texture ?? crosses }
    readonly property matrix4x4 s3dUv: uv.matrix
    readonly property bool s3dPremultiplied: s3dTile.sourceItem !== null

    color: "white"
    size: 100
    s3dDefaultSize: 100
    shader: Qt.resolvedUrl("effects/fills/texture.glsl")

    Texture {
        id: crosses
        source: Qt.resolvedUrl("effects/fills/crosses.png")
    }

    UvTransform {
        id: uv
        texture: fill.texture
    }
}
