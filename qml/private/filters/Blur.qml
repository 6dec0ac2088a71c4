// qmllint disable unqualified
import QtQuick
import Shadows3D

// A Gaussian blur whose cost does not grow with its radius: the input is halved until σ is under five texels.
Item {
    id: blur

    property Compositor compositor
    property TextureRegion input
    // In the compositor's texels.
    property real sigma: 0
    readonly property TextureRegion output: passes.output

    readonly property int halvings: Math.max(0, Math.floor(Math.log2(Math.max(sigma, 1) / 2.5)))
    readonly property real texel: Math.pow(2, halvings)
    // In its own texels. Shrinking and growing back blur by a third of one, and a pixel is a twelfth wide.
    readonly property real variance: halvings > 0 ? Math.pow(sigma / texel, 2) - 1 / 3 : sigma * sigma + 1 / 12
    readonly property int pairs: Math.max(1, Math.ceil(1.5 * Math.sqrt(variance) - 0.1))
    // In steps, so that an animated blur seldom allocates.
    readonly property real margin: (Math.ceil(pairs / 2) * 4 + 1) * texel

    // The grid of a smaller texture is fixed to the compositor, so that the result does not depend on the input's place.
    function onGrid(span: rect, step: real): rect {
        return Qt.rect((Math.floor(span.x / step) - 2) * step, (Math.floor(span.y / step) - 2) * step, (Math.ceil(span.width / step) + 5) * step, (Math.ceil(span.height / step) + 5) * step);
    }

    FilterChain {
        id: smaller

        input: blur.input
        model: Math.ceil(blur.halvings / 3)

        Filter {
            required property int index
            readonly property real sourceTexel: Math.pow(8, index)
            readonly property int factor: Math.max(2, Math.min(8, blur.texel / sourceTexel))

            shader: "shrink"
            compositor: blur.compositor
            input: smaller.before(index)
            texel: sourceTexel * factor
            wanted: blur.onGrid(input.span, texel)
        }
    }

    FilterChain {
        id: passes

        input: smaller.output
        model: blur.sigma > 0 ? 2 : 0

        Filter {
            required property int index
            readonly property point stride: index === 0 ? Qt.point(texel, 0) : Qt.point(0, texel)
            readonly property real falloff: Math.exp(-0.5 / blur.variance)
            readonly property int pairs: blur.pairs

            shader: "gaussian"
            compositor: blur.compositor
            input: passes.before(index)
            texel: blur.texel
            wanted: {
                const span = input.span;
                const x = index === 0 ? blur.margin : 0;
                const y = blur.margin - x;
                return Qt.rect(span.x - x, span.y - y, span.width + 2 * x, span.height + 2 * y);
            }
        }
    }
}
