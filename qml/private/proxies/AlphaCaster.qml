import QtQuick
import QtQuick3D
import Shadows3D

// The material of a caster whose alpha is a base alpha, optionally alpha-tested, times an opacity.
CasterMaterial {
    // The uniforms of effects/lib/alpha.glsl. The default test takes the map's alpha as it is.
    property TextureInput s3dBaseMap
    property matrix4x4 s3dBaseUv
    property vector4d s3dAlphaTest: Qt.vector4d(1, -1, 1, 0)
    property real opacity: 1
    // The opacity map's factor is opacityBias plus the dot product of a texel and opacityChannel.
    property TextureInput opacityMap
    property matrix4x4 opacityUv
    property vector4d opacityChannel
    property real opacityBias: 1
    // Whether the alphas of overlapping faces accumulate; and whether back faces then count too.
    property bool blended: true
    property bool twoSided: true
    // Swaps front and back faces, for a mirrored skin.
    property bool flipped: false

    fragmentShader: S3dShaders.joined("proxies/alpha.frag")
    sourceBlend: blended ? CustomMaterial.One : CustomMaterial.NoBlend
    destinationBlend: blended ? CustomMaterial.OneMinusSrcColor : CustomMaterial.NoBlend
}
