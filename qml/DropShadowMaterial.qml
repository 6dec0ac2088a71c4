// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// A drop shadow confined to one mesh, which is invisible but for the shadow.
FillMaterial {
    id: root

    // Null means the view's only layer.
    property ShadowLayer source
    property color color: "#40000000"
    property ShadowFill fill
    property real horizontalOffset: 0
    property real verticalOffset: 4
    property real blur: 4
    property real spread: 0
    property bool clipToScene: true

    readonly property TextureInput s3dAmount: RegionInput {
        id: amount

        region: inner.softening?.output ?? null
        textureSource.parent: root.s3dWindowRoot
        textureSource.s3dAudience: inner.compositor
    }
    readonly property TextureInput s3dCoverage: RegionInput {
        id: coverage

        region: models.output
        textureSource.parent: root.s3dWindowRoot
        textureSource.s3dAudience: inner.compositor
    }
    readonly property vector4d s3dAmountMap: amount.map
    readonly property vector4d s3dCoverageMap: coverage.map
    readonly property rect s3dArea: amount.region?.area ?? Qt.rect(0, 0, 0, 0)
    readonly property matrix4x4 s3dToTexels: inner.compositor?.viewState.toTexels ?? Qt.matrix4x4()
    readonly property vector4d s3dPlain: Qt.vector4d(color.r, color.g, color.b, color.a)
    readonly property bool s3dKeepsShape: true
    readonly property bool s3dOnlyShadow: true

    s3dFill: fill
    s3dHostShader: Qt.resolvedUrl("effects/materials/drop.frag")
    vertexShader: S3dShaders.joined("materials/drop.vert")
    shadingMode: CustomMaterial.Unshaded
    // With no sky, the destination alpha is the scene's coverage, so blending clips the shadow.
    sourceBlend: clipToScene && !inner.hasSky ? CustomMaterial.DstAlpha : CustomMaterial.One
    destinationBlend: CustomMaterial.OneMinusSrcAlpha

    QtObject {
        id: inner

        readonly property Compositor compositor: effect.live ? S3dTypes.narrowed(effect.group.compositor) : null
        readonly property bool hasSky: !(compositor?.transparent ?? true)
        readonly property Softening softening: S3dTypes.narrowed(soft.item)
    }

    S3dMaskEffect {
        id: effect

        owner: root
        output: amount.textureSource
        source: root.source?.s3dLayer ?? null
        sourceRect: inner.softening?.sourceRect ?? Qt.rect(0, 0, 0, 0)
        item: Item {
            Loader {
                id: soft

                active: effect.live
                sourceComponent: CheckedSoftening {
                    owner: root
                    input: effect.group.silhouette
                    horizontalOffset: root.horizontalOffset
                    verticalOffset: root.verticalOffset
                    blur: root.blur
                    spread: root.spread
                }
            }

            RegionLoader {
                id: models

                active: effect.live && root.clipToScene && inner.hasSky
                sourceComponent: BackgroundView {
                    viewState: effect.group.viewState
                    area: viewState.whole
                    step: S3dDrawOrder.MaterialClips
                }
            }
        }
    }
}
