import QtQuick
import Shadows3D

// A layer's coverage as a texture, for Texture.sourceItem or a ShaderEffect. It draws nothing itself.
S3dTextureSource {
    id: root

    property ShadowLayer source
    // In px, from 0 to 2048: the texture spans the view and this much more on every side.
    property real margin: 0

    s3dSource: filter
    s3dRank: (pass.layer?.rank ?? 0) + 1
    s3dAudience: filter.compositor

    S3dLayerEffect {
        id: pass

        owner: root
        maskOutput: root
        source: root.source?.s3dLayer ?? null
        sourceRect: filter.output.span
    }

    TextureRegion {
        id: nothing

        texture: S3dTextureSource {
            parent: root
        }
    }

    Filter {
        id: filter

        readonly property LayerItem picture: pass.live ? (pass.layer.picture as Loader).item as LayerItem : null
        readonly property real margin: S3dReport.limited(root, "margin", root.margin, 0, 2048, 0)
        readonly property size rim: compositor ? Qt.size(margin * compositor.densities.width, margin * compositor.densities.height) : Qt.size(0, 0)
        readonly property rect covered: picture?.content.area ?? Qt.rect(0, 0, 0, 0)
        readonly property vector4d bounds: Qt.vector4d(covered.x, covered.y, covered.width, covered.height)

        shader: "mask"
        compositor: picture?.compositor ?? null
        input: picture?.content ?? nothing
        wanted: compositor ? Qt.rect(-rim.width, -rim.height, compositor.width + 2 * rim.width, compositor.height + 2 * rim.height) : Qt.rect(0, 0, 1, 1)
        exact: true
    }
}
