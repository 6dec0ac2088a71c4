import QtQuick
import Shadows3D

// The input grown, blurred and moved, all in texels. Moving it draws nothing again.
Item {
    id: root

    property Stage stage
    property Field input
    property point offset
    property real sigma: 0
    property real growth: 0

    // The part of the input that shows in the view.
    readonly property rect sight: stage.grown(stage.moved(stage.whole, -offset.x, -offset.y), sigma > 0 || growth !== 0 ? 3.5 * sigma + Math.abs(growth) + 3 : 1)
    readonly property Field output: Field {
        texture: blur.output.texture
        flipped: blur.output.flipped
        span: root.stage.moved(blur.output.span, root.offset.x, root.offset.y)
        area: root.stage.moved(root.stage.grown(root.input.area, 3.2 * root.sigma + Math.max(root.growth, 0)), root.offset.x, root.offset.y)
    }

    Spread {
        id: spread

        stage: root.stage
        input: root.input
        growth: root.growth
    }

    Blur {
        id: blur

        stage: root.stage
        input: spread.output
        sigma: root.sigma
    }
}
