// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// A drop shadow confined to one mesh, which is invisible but for the shadow.
FillMaterial {
    id: root

    // Null takes the view's only layer.
    property ShadowLayer source
    property color color: "#40000000"
    property ShadowFill fill
    property real horizontalOffset: 0
    property real verticalOffset: 4
    property real blur: 4
    property real spread: 0
    property bool clipToScene: true

    readonly property TextureInput s3dAmount: TappedInput {
        id: amount

        field: inner.softening?.output ?? null
        tap.s3dRank: (pass.layer?.rank ?? 0) + 1
        tap.parent: root.s3dWindowRoot
        tap.s3dAudience: inner.stage
    }
    readonly property TextureInput s3dCoverage: TappedInput {
        id: coverage

        field: (models.item as BackgroundView)?.output ?? null
        tap.parent: root.s3dWindowRoot
        tap.s3dAudience: inner.stage
    }
    readonly property vector4d s3dAmountMap: amount.map
    readonly property vector4d s3dCoverageMap: coverage.map
    readonly property rect s3dArea: amount.field?.area ?? Qt.rect(0, 0, 0, 0)
    readonly property matrix4x4 s3dToTexels: inner.stage?.toTexels ?? Qt.matrix4x4()
    readonly property vector4d s3dPlain: Qt.vector4d(color.r, color.g, color.b, color.a)
    readonly property bool s3dKeepsShape: true
    readonly property bool s3dOnlyShadow: true

    s3dFill: fill
    s3dHostShader: Qt.resolvedUrl("effects/materials/drop.frag")
    vertexShader: Qt.resolvedUrl("effects/materials/drop.vert")
    shadingMode: CustomMaterial.Unshaded
    // With no sky, what has been drawn so far is the scene.
    sourceBlend: clipToScene && !inner.hasSky ? CustomMaterial.DstAlpha : CustomMaterial.One
    destinationBlend: CustomMaterial.OneMinusSrcAlpha

    QtObject {
        id: inner

        readonly property LayerPicture picture: pass.live ? (pass.layer.picture as Loader).item as LayerPicture : null
        readonly property Stage stage: picture?.stage ?? null
        readonly property bool hasSky: !(stage?.transparent ?? true)
        readonly property Softening softening: soft.item as Softening
    }

    S3dPass {
        id: pass

        owner: root
        outlet: amount.tap
        source: root.source?.s3dLayer ?? null
        sight: inner.softening?.sight ?? Qt.rect(0, 0, 0, 0)
        picture: Item {
            Loader {
                id: soft

                active: pass.live
                sourceComponent: CheckedSoftening {
                    readonly property LayerPicture picture: (pass.layer.picture as Loader).item as LayerPicture

                    owner: root
                    stage: picture.stage
                    input: picture.content
                    horizontalOffset: root.horizontalOffset
                    verticalOffset: root.verticalOffset
                    blur: root.blur
                    spread: root.spread
                }
            }

            Loader {
                id: models

                active: pass.live && root.clipToScene && inner.hasSky
                sourceComponent: BackgroundView {
                    stage: pass.layer.stage
                    area: Qt.rect(0, 0, stage.width, stage.height)
                    rank: -1000
                }
            }
        }
    }
}
