import QtQuick
import QtQuick3D

// Stands in for module/render/texturesource.h, with a copy of the source's texture. Qt draws such copies as they are needed, so
// the rank and the audience go unused.
ShaderEffectSource {
    id: tap

    property Item s3dSource
    property int s3dRank: 0
    property bool s3dLive: true
    property Item s3dAudience

    // Neither a tap nor a picture of an item has a size to be copied at, so they are followed to what they show.
    readonly property ShaderEffectSource s3dInner: s3dSource as ShaderEffectSource
    // A ShadowView holds this tap: only the view's own texture is wanted, without its children.
    readonly property bool s3dHoldsTap: s3dSource?.shadowLayers !== undefined
    readonly property Item s3dBare: ShaderEffect {
        readonly property Item source: tap.s3dHoldsTap ? tap.s3dSource : null

        parent: source ? tap : null
        width: source?.width ?? 0
        height: source?.height ?? 0
        visible: false
        blending: false
    }

    sourceItem: s3dInner ? s3dInner.sourceItem : s3dHoldsTap ? s3dBare : s3dSource
    sourceRect: s3dInner?.sourceRect ?? Qt.rect(0, 0, 0, 0)
    textureSize: s3dInner?.textureSize ?? Qt.size(0, 0)
    // A TextureRegion expects a View3D's texture upside down on OpenGL.
    textureMirroring: s3dInner?.textureMirroring ?? (s3dSource instanceof View3D && !s3dHoldsTap && GraphicsInfo.api === GraphicsInfo.OpenGL ? ShaderEffectSource.NoMirroring : ShaderEffectSource.MirrorVertically)
    opacity: 0
}
