import QtQuick
import Shadows3D

// Blurs what lies behind glass. The picture is mirrored at the edges of the grid, whose `whole` must start at 0, 0.
Item {
    id: root

    property alias input: mirrored.input
    property S3dTexelGrid grid
    // Where the glass is.
    property rect area
    property alias sigma: blurred.sigma
    // The size of the result's texels.
    readonly property real texel: blurred.texel
    readonly property S3dRegion output: blurred.output
    // The area that the blur reads, rounded to whole texels of the most downsampled texture.
    readonly property rect gathered: {
        const seen = S3dRects.grown(S3dRects.intersected(area, grid.whole), Math.min(blurred.reach, 2.7 * sigma + blurred.texel));
        const step = blurred.texel;
        return S3dRects.isEmpty(seen) ? seen : Qt.rect(Math.floor(seen.x / step) * step, Math.floor(seen.y / step) * step, (Math.ceil(seen.width / step) + 1) * step, (Math.ceil(seen.height / step) + 1) * step);
    }

    Filter {
        id: mirrored

        readonly property int factor: Math.min(blurred.texel, 8)
        readonly property size viewSize: Qt.size(root.grid.whole.width, root.grid.whole.height)

        shader: "backdrop"
        texel: factor
        wanted: root.gathered
    }

    Blur {
        id: blurred

        input: mirrored.output
        shrunk: true
    }
}
