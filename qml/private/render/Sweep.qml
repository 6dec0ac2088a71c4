// qmllint disable unqualified
import QtQuick
import Shadows3D

// Sweeps the input along a line. The input is sheared so that the line runs along a row of texels: every pass then
// reads whole texels, and can make the sweep eight times as long with no blur and no gap.
Item {
    id: sweep

    property S3dRegion input
    property real angle: 0
    // The line's length in px.
    property real pixels: 0
    property real fade: 0
    readonly property S3dTexelGrid grid: input.grid
    readonly property S3dRegion output: end.output
    readonly property rect sourceRect: S3dRects.grown(S3dRects.united(grid.whole, S3dRects.moved(grid.whole, -way.x, -way.y)), 5)

    // The lengths below are in texels.
    readonly property vector2d perPixel: Qt.vector2d(Math.cos(angle % 360 * Math.PI / 180) * grid.densities.width, Math.sin(angle % 360 * Math.PI / 180) * grid.densities.height)
    readonly property vector2d direction: perPixel.normalized()
    readonly property real length: pixels * perPixel.length()
    readonly property point way: Qt.point(direction.x * length, direction.y * length)
    readonly property bool level: Math.abs(direction.x) >= Math.abs(direction.y)
    // A step is one texel along the line's main axis.
    readonly property real perStep: Math.max(Math.abs(direction.x), Math.abs(direction.y))
    readonly property point step: Qt.point(direction.x / perStep, direction.y / perStep)
    readonly property real steps: length * perStep
    readonly property int wholeSteps: Math.max(1, Math.floor(steps + 1e-4))
    readonly property real fadePerStep: fade / Math.max(steps, 1)
    // Two rows per texel keep the sides crisp, if the texture size limit allows them.
    readonly property real rows: 2 * (grid.whole.width + grid.whole.height) + 256 < grid.textureLimit ? 2 : 1
    readonly property vector4d unshear: level ? Qt.vector4d(step.x, 0, -rows * step.y * step.x, rows) : Qt.vector4d(0, step.y, rows, -rows * step.x * step.y)

    function sheared(area: rect): rect {
        const x = area.x * unshear.x + area.y * unshear.y + Math.min(0, area.width * unshear.x + area.height * unshear.y);
        const y = area.x * unshear.z + area.y * unshear.w + Math.min(0, area.width * unshear.z) + Math.min(0, area.height * unshear.w);
        return Qt.rect(x, y, Math.abs(area.width * unshear.x + area.height * unshear.y), Math.abs(area.width * unshear.z) + Math.abs(area.height * unshear.w));
    }

    // The sheared area of the input's rows that cross the view, after a sweep of `covered` steps.
    function rowsFor(covered: real): rect {
        const caster = S3dRects.grown(sheared(input.span), 4);
        const view = S3dRects.grown(sheared(grid.whole), 4);
        const swept = Qt.rect(caster.x, caster.y, caster.width + covered, caster.height);
        return S3dRects.coarse(S3dRects.intersected(swept, Qt.rect(view.x - steps, view.y, view.width + steps, view.height)));
    }

    Filter {
        id: start

        readonly property vector4d shear: Qt.vector4d(sweep.step.x, sweep.step.y, sweep.level ? 0 : 1 / sweep.rows, sweep.level ? 1 / sweep.rows : 0)

        shader: "sweepstart"
        input: sweep.input
        wanted: sweep.rowsFor(1)
        layer.smooth: false
    }

    FilterChain {
        id: passes

        input: start.output
        model: Math.ceil(Math.log2(sweep.wholeSteps) / 3)

        Filter {
            required property int index
            readonly property real covered: Math.pow(8, index)
            readonly property real extra: Math.max(0, Math.min(8 * covered, sweep.wholeSteps) - covered)
            readonly property real fadePerStep: sweep.fadePerStep

            shader: "sweep"
            input: passes.before(index)
            wanted: sweep.rowsFor(covered + extra + 1)
            layer.smooth: false
        }
    }

    Filter {
        id: end

        readonly property Item content: sweep.input.texture
        readonly property vector4d contentMap: sweep.input.map
        readonly property vector4d unshear: sweep.unshear
        readonly property point shares: Qt.point(Math.min(sweep.steps, 1), Math.max(sweep.steps - sweep.wholeSteps, 0))
        readonly property real fadePerStep: sweep.fadePerStep

        shader: "sweepend"
        input: passes.output
        wanted: S3dRects.coarse(S3dRects.intersected(S3dRects.united(sweep.input.span, S3dRects.moved(sweep.input.span, sweep.way.x, sweep.way.y)), sweep.grid.whole))
    }
}
