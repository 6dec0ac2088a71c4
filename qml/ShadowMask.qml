import QtQuick
import Shadows3D

// A layer's coverage as a texture, for Texture.sourceItem or a ShaderEffect. It draws nothing itself.
S3dTextureSource {
    id: root

    property ShadowLayer source
    // In px, from 0 to 2048: the texture spans the view and this much more on every side.
    property real margin: 0

    s3dSource: filter
    s3dAudience: filter.viewState?.view ?? null

    S3dMaskEffect {
        id: effect

        owner: root
        output: root
        source: root.source?.s3dLayer ?? null
        sourceRect: filter.output.span
    }

    S3dRegion {
        id: nothing

        texture: S3dTextureSource {
            parent: root
        }
    }

    Filter {
        id: filter

        readonly property S3dViewState viewState: effect.live ? effect.group.viewState : null
        readonly property real pixels: S3dReport.limited(root, "margin", root.margin, 0, 2048, 0)
        readonly property size rim: viewState ? Qt.size(pixels * viewState.densities.width, pixels * viewState.densities.height) : Qt.size(0, 0)
        readonly property rect covered: input?.area ?? Qt.rect(0, 0, 0, 0)
        readonly property vector4d bounds: Qt.vector4d(covered.x, covered.y, covered.width, covered.height)
        readonly property real strength: effect.source?.fade ?? 1

        shader: "mask"
        input: effect.live ? effect.group.silhouette : nothing
        wanted: viewState ? Qt.rect(-rim.width, -rim.height, viewState.whole.width + 2 * rim.width, viewState.whole.height + 2 * rim.height) : Qt.rect(0, 0, 1, 1)
        exact: true
    }
}
