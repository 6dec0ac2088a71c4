// qmllint disable unqualified
import QtQuick
import Shadows3D

// A separable Gaussian blur whose cost does not grow with its radius: the input is halved until σ is under five texels.
Item {
    id: blur

    property S3dRegion input
    // In the input region's coordinates.
    property real sigma: 0
    // Set if the result is painted at a third of its strength or less, which allows three times the error.
    property bool faint: false
    // The least σ that halving may leave, in texels. A lower one is faster, and less exact.
    property real leastSigma: faint ? 1.5 : 2.5
    // Where the Gaussian is cut off, in σ.
    property real cutoff: faint ? 2.5 : 3
    // Set if the input is already downsampled by min(`texel`, 8), and extends `cutoff` σ past the part that is read.
    property bool shrunk: false
    readonly property S3dRegion output: passes.output

    readonly property int halvings: Math.max(0, Math.floor(Math.log2(Math.max(sigma, 1) / leastSigma)))
    readonly property real texel: Math.pow(2, halvings)
    // In downsampled texels squared. Downsampling and upsampling blur by 1/3 already; a pixel's own width counts 1/12.
    readonly property real variance: halvings > 0 ? Math.pow(sigma / texel, 2) - 1 / 3 : sigma * sigma + 1 / 12
    readonly property int pairs: Math.max(1, Math.ceil(cutoff / 2 * Math.sqrt(variance) - 0.1))
    // The margin grows in steps, so that an animated blur seldom allocates.
    readonly property real margin: shrunk ? 0 : (Math.ceil(pairs / 2) * 4 + 1) * texel

    FilterChain {
        id: smaller

        input: blur.input
        model: Math.max(Math.ceil(blur.halvings / 3) - Number(blur.shrunk), 0)

        Filter {
            required property int index
            readonly property real sourceTexel: Math.pow(8, index + Number(blur.shrunk))
            readonly property int factor: Math.max(2, Math.min(8, blur.texel / sourceTexel))

            shader: "shrink"
            input: smaller.before(index)
            texel: sourceTexel * factor
            follows: true
            // A grid that is fixed to the view keeps the result independent of the input's position.
            snapped: true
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
            input: passes.before(index)
            texel: blur.texel
            follows: true
            margin: index === 0 ? Qt.size(blur.margin, 0) : Qt.size(0, blur.margin)
        }
    }
}
