import QtQuick
import Shadows3D

// The input grown, blurred and moved, all in texels. Moving it draws nothing again.
Item {
    id: root

    property Compositor compositor
    property TextureRegion input
    property point offset
    property real sigma: 0
    property real growth: 0

    // The part of the input that shows in the view.
    readonly property rect sourceRect: compositor.grown(compositor.moved(compositor.whole, -offset.x, -offset.y), sigma > 0 || growth !== 0 ? 3.5 * sigma + Math.abs(growth) + 3 : 1)
    readonly property TextureRegion output: TextureRegion {
        texture: blur.output.texture
        flipped: blur.output.flipped
        span: root.compositor.moved(blur.output.span, root.offset.x, root.offset.y)
        area: root.compositor.moved(root.compositor.grown(root.input.area, 3.2 * root.sigma + Math.max(root.growth, 0)), root.offset.x, root.offset.y)
    }

    Spread {
        id: spread

        compositor: root.compositor
        input: root.input
        growth: root.growth
    }

    Blur {
        id: blur

        compositor: root.compositor
        input: spread.output
        sigma: root.sigma
    }
}
