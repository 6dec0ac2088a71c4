import QtQuick
import Shadows3D

// Grows, blurs and moves the input, all in texels. A change of `offset` redraws no filter.
Item {
    id: root

    property S3dRegion input
    property point offset
    property real sigma: 0
    property real growth: 0
    property alias faint: blur.faint
    property alias leastSigma: blur.leastSigma

    readonly property S3dTexelGrid grid: input.grid
    // Texels per px, for lengths that have no direction.
    readonly property real density: Math.sqrt(grid.densities.width * grid.densities.height)
    // The part of the input that affects the visible result.
    readonly property rect sourceRect: S3dRects.grown(S3dRects.moved(grid.whole, -offset.x, -offset.y), sigma > 0 || growth !== 0 ? 3.5 * sigma + Math.abs(growth) + 3 : 1)
    readonly property S3dRegion output: S3dMovedRegion {
        input: blur.output
        offset: root.offset
        original: root.input
        reach: 3.2 * root.sigma + Math.max(root.growth, 0)
    }

    Spread {
        id: spread

        input: root.input
        growth: root.growth
    }

    Blur {
        id: blur

        input: spread.output
        sigma: root.sigma
    }
}
