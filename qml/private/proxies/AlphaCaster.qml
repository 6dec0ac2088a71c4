import QtQuick
import QtQuick3D
import Shadows3D

// Casts by an alpha: the base alpha, which may be cut off, times an opacity.
CasterMaterial {
    property real baseAlpha: 1
    property TextureInput baseMap
    property matrix4x4 baseUv
    // x: 1 if the base map counts. y: likewise the vertex colours.
    property vector2d uses: Qt.vector2d(1, 0)
    // Negative for none.
    property real cutoff: -1
    property real opacity: 1
    // The map's factor is the bias plus its texel times the channel.
    property TextureInput opacityMap
    property matrix4x4 opacityUv
    property vector4d opacityChannel
    property real opacityBias: 1
    // Whether what overlaps adds up, and whether the far side of a solid counts then.
    property bool blended: true
    property bool twoSided: true
    // Turns the faces round.
    property bool flipped: false

    fragmentShader: Qt.resolvedUrl("effects/proxies/alpha.frag")
    sourceBlend: blended ? CustomMaterial.One : CustomMaterial.NoBlend
    destinationBlend: blended ? CustomMaterial.OneMinusSrcColor : CustomMaterial.NoBlend
}
