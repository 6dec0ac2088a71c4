// qmllint disable unqualified
import QtQuick
import Shadows3D

// Makes the amount of an outline: detects the edges in a view of the casters, and then finds each texel's distance to
// the nearest edge. effects/lib/ink.glsl describes the passes' textures.
Item {
    id: root

    property OutlineItem outline
    // The casters, if they are not all of the outline's content.
    property S3dSelection selection
    // The part of `surfaces` that the casters cover.
    property rect bounds: surfaces.output.area

    readonly property alias surfaces: surfaces
    readonly property S3dRegion output: lines.output
    // The casters' base colours, or null without a tint.
    readonly property S3dRegion colors: colorView.output
    readonly property real radius: outline.radius
    // The cell size of the coarser grid on which a wide line's distance transform runs, in texels.
    readonly property real cell: Math.floor(Math.sqrt(Math.max(radius, 1)))
    // A line that is wider than the taps of inkamount.frag reach needs the distance transform.
    readonly property bool searches: radius > 1.01
    readonly property rect covered: S3dRects.grown(surfaces.area, outline.margin)
    readonly property rect cells: S3dRects.isEmpty(covered) ? covered : Qt.rect(Math.floor(covered.x / cell) * cell, Math.floor(covered.y / cell) * cell, covered.width + cell, covered.height + cell)

    OutlineView {
        id: surfaces

        viewState: root.outline.viewState
        sceneContent: root.outline.sceneContent
        selection: root.selection
        density: root.outline.lens.inkDensity
        toBuffer: root.outline.lens.toBuffer
    }

    RegionLoader {
        id: colorView

        active: root.outline.tint > 0
        sourceComponent: InkColorView {
            viewState: root.outline.viewState
            sceneContent: root.outline.sceneContent
            selection: root.selection
            area: surfaces.area
        }
    }

    Filter {
        id: edges

        readonly property vector4d lens: Qt.vector4d(root.outline.lens.focalLengths.x, root.outline.lens.focalLengths.y, root.outline.lens.axis.x, root.outline.lens.axis.y)
        readonly property vector2d crease: {
            const angle = root.outline.creaseAngle;
            const chord = degrees => 2 * Math.sin(degrees * Math.PI / 360);
            return angle < 178 ? Qt.vector2d(chord(angle + 0.3), chord(angle + 1)) : Qt.vector2d(5, 6);
        }
        readonly property real perspective: Number(root.outline.lens.perspective)
        readonly property real pixel: root.outline.viewState.densities.height
        readonly property real silhouetteOnly: Number(root.outline.silhouetteOnly)

        shader: "inkedges"
        input: surfaces.output
        wanted: surfaces.area
        layer.format: ShaderEffectSource.RGBA16F
    }

    Filter {
        id: weighed

        readonly property real pixel: edges.pixel
        readonly property real radius: root.radius

        shader: "inkweight"
        input: edges.output
        follows: true
        layer.format: ShaderEffectSource.RGBA16F
    }

    Filter {
        id: smoothed

        readonly property real stepHeight: 1 / surfaces.density
        readonly property real pixel: edges.pixel

        shader: "inksmooth"
        input: weighed.output
        follows: true
    }

    Filter {
        id: rows

        readonly property point axis: Qt.point(1, 0)
        readonly property real reach: root.radius + root.cell

        shader: "inksearch"
        input: smoothed.output
        wanted: root.searches ? root.cells : Qt.rect(0, 0, 0, 0)
        texel: root.cell
        layer.format: ShaderEffectSource.RGBA16F
        texelHeight: 1
    }

    Filter {
        id: columns

        readonly property point axis: Qt.point(0, 1)
        readonly property real reach: rows.reach

        shader: "inksearch"
        input: rows.output
        wanted: rows.wanted
        texel: root.cell
        layer.format: ShaderEffectSource.RGBA16F
    }

    Filter {
        id: lines

        readonly property real radius: root.radius
        readonly property real cell: root.cell
        readonly property real solidAlpha: root.outline.casters.solidAlpha

        shader: "inkamount"
        input: root.searches ? columns.output : smoothed.output
        wanted: root.covered
        layer.format: root.searches ? ShaderEffectSource.RGBA16F : ShaderEffectSource.RGBA8
        output.area: root.radius > 0 ? S3dRects.grown(root.bounds, Math.ceil(root.radius)) : Qt.rect(0, 0, 0, 0)
    }
}
