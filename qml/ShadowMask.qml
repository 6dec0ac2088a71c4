import QtQuick
import Shadows3D

// A layer's coverage as a texture, for Texture.sourceItem or a ShaderEffect. It draws nothing itself.
S3dTap {
    id: root

    property ShadowLayer source
    // In px, from 0 to 2048: the texture spans the view and this much more on every side.
    property real margin: 0

    s3dSource: filter
    s3dRank: (pass.layer?.rank ?? 0) + 1
    s3dAudience: filter.stage

    S3dPass {
        id: pass

        owner: root
        outlet: root
        source: root.source?.s3dLayer ?? null
        sight: filter.output.span
    }

    Field {
        id: nothing

        texture: S3dTap {
            parent: root
        }
    }

    Filter {
        id: filter

        readonly property LayerPicture picture: pass.live ? (pass.layer.picture as Loader).item as LayerPicture : null
        readonly property real margin: S3dReport.limited(root, "margin", root.margin, 0, 2048, 0)
        readonly property size rim: stage ? Qt.size(margin * stage.densities.width, margin * stage.densities.height) : Qt.size(0, 0)
        readonly property rect covered: picture?.content.area ?? Qt.rect(0, 0, 0, 0)
        readonly property vector4d bounds: Qt.vector4d(covered.x, covered.y, covered.width, covered.height)

        shader: "mask"
        stage: picture?.stage ?? null
        input: picture?.content ?? nothing
        wanted: stage ? Qt.rect(-rim.width, -rim.height, stage.width + 2 * rim.width, stage.height + 2 * rim.height) : Qt.rect(0, 0, 1, 1)
        exact: true
    }
}
