// qmllint disable unqualified
import QtQuick
import Shadows3D

// A light's view of a layer, prefiltered into a Gaussian pyramid: see effects/passes/casters.glsl and pyramid.glsl.
Item {
    id: root

    property S3dRegion input
    // The σ that the casters' whole depth adds to a penumbra, in texels.
    property real sigmaSpan: 0
    property real solidAlpha: 1
    // The coarsest level that is read. Coarser levels are left empty.
    property int levels: 12
    readonly property size size: Qt.size(input.span.width, input.span.height)
    readonly property S3dRegion output: pyramid.output

    component FloatFilter: Filter {
        layer.format: ShaderEffectSource.RGBA16F
    }

    // A filter that nothing samples is not drawn, so a thin layer saves the `coarse` pass.
    readonly property Item around: sigmaSpan > 1 ? coarse : input.texture
    readonly property real aroundLevel: Math.round(Math.log2(Math.max(2 * sigmaSpan, 1)))

    FloatFilter {
        id: coarse

        shader: "castersaround"
        input: root.input
        follows: true
        texel: 4
        layer.mipmap: true
    }

    FloatFilter {
        id: half

        readonly property Item around: root.around
        readonly property vector4d aroundMap: coarse.output.map
        readonly property real aroundLevel: root.aroundLevel
        readonly property real sigmaSpan: around === coarse ? root.sigmaSpan : 0
        readonly property real solidAlpha: root.solidAlpha

        shader: "castershalf"
        input: root.input
        follows: true
        texel: 2
        layer.mipmap: true
    }

    OffscreenGroup {
        id: pyramid

        input: root.input
        wanted: root.size.width > 0 ? Qt.rect(0, 0, 1.5 * root.size.width + 13, root.size.height + 88) : Qt.rect(0, 0, 0, 0)
        layer.format: ShaderEffectSource.RGBA16F

        ShaderPass {
            readonly property Item source: root.input.texture
            readonly property vector4d sourceMap: root.input.map
            readonly property Item around: root.around
            readonly property vector4d aroundMap: half.aroundMap
            readonly property real aroundLevel: root.aroundLevel
            readonly property real sigmaSpan: half.sigmaSpan
            readonly property real solidAlpha: root.solidAlpha

            shader: "casters"
            x: 3
            y: 3
            width: root.size.width
            height: root.size.height
            area: Qt.vector4d(0, 0, width, height)
        }

        ShaderPass {
            readonly property Item source: half
            readonly property vector4d sourceMap: half.output.map
            readonly property size size: root.size

            shader: "pyramid"
            x: size.width + 6
            width: size.width / 2 + 7
            height: size.height - Math.floor(size.height / Math.pow(2, root.levels)) + 7 * root.levels
            area: Qt.vector4d(x, 0, width, height)
        }
    }
}
