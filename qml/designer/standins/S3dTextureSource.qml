import QtQuick
import QtQuick3D

// A copy of the source's texture. Qt draws such copies when they are needed, so the step and the audience go unused.
ShaderEffectSource {
    id: copy

    property Item s3dSource
    property int s3dStep: 0
    property Item s3dAudience
    property Item s3dCaptured
    // A source that is itself a ShaderEffectSource has no size to be copied at, so its own source is copied instead.
    readonly property ShaderEffectSource s3dInner: s3dSource as ShaderEffectSource
    // Whether the source is the ShadowView that holds this copy. Only its own texture is wanted, without its children.
    readonly property bool s3dIsHolder: s3dSource?.shadowLayers !== undefined
    readonly property Item s3dBare: ShaderEffect {
        readonly property Item source: copy.s3dIsHolder ? copy.s3dSource : null

        parent: source ? copy : null
        width: source?.width ?? 0
        height: source?.height ?? 0
        visible: false
        blending: false
    }

    sourceItem: s3dInner ? s3dInner.sourceItem : s3dIsHolder ? s3dBare : s3dSource
    format: s3dInner?.format ?? (s3dSource as View3D)?.renderFormat
        ?? s3dSource?.layer.format ?? ShaderEffectSource.RGBA8
    sourceRect: s3dInner?.sourceRect ?? Qt.rect(0, 0, 0, 0)
    textureSize: s3dInner?.textureSize ?? Qt.size(0, 0)
    // A region expects a View3D's texture upside down on OpenGL.
    textureMirroring: s3dInner?.textureMirroring
        ?? (s3dSource instanceof View3D && !s3dIsHolder && GraphicsInfo.api === GraphicsInfo.OpenGL
            ? ShaderEffectSource.NoMirroring : ShaderEffectSource.MirrorVertically)
    opacity: 0
}
