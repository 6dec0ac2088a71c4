import QtQuick
import Shadows3D

// Draws a BackdropBlur. Its coordinates are the texels of the watch's grid, which lies in the window or the 3D panel.
Item {
    id: root

    property S3dBackdropWatch watch
    // Whether the watch's subject is a `source`, which is part of the backdrop.
    property bool including
    property size box
    property vector4d radii
    property real blur
    property real saturation
    property color color

    readonly property matrix4x4 toTexels: watch.revision >= 0 ? watch.toTexels.times(watch.transformFrom(watch, watch.space)) : Qt.matrix4x4()
    readonly property matrix4x4 toBox: toTexels.inverted()
    readonly property bool upright: toTexels.m12 === 0 && toTexels.m21 === 0 && toTexels.m41 === 0 && toTexels.m42 === 0
    readonly property rect covered: S3dRects.intersected(S3dRects.mapped(toTexels, Qt.rect(0, 0, box.width, box.height)), watch.grid.whole)
    readonly property real texelsPerPx: {
        const at = (x, y) => toTexels.times(Qt.vector3d(box.width / 2 + x, box.height / 2 + y, 0));
        return Math.sqrt(Math.abs(at(8, 0).minus(at(-8, 0)).crossProduct(at(0, 8).minus(at(0, -8))).z)) / 16 || 1;
    }

    visible: !S3dRects.isEmpty(covered)
    transform: Matrix4x4 {
        matrix: root.toBox
    }

    Workshop {
        S3dRegion {
            id: anywhere

            grid: root.watch.grid
        }

        OffscreenGroup {
            id: backdrop

            input: anywhere
            wanted: S3dRects.intersected(blurred.gathered, root.watch.grid.whole)

            BehindItems {
                id: behind

                watch: root.watch
                including: root.including
                space: watch.space
                toTexels: watch.toTexels
                area: backdrop.wanted
                grid: watch.grid
            }
        }

        Frosting {
            id: blurred

            input: behind.sole ?? backdrop.output
            grid: root.watch.grid
            area: root.covered
            sigma: root.blur / 2 * root.texelsPerPx
        }

        Filter {
            id: frosted

            readonly property color base: root.watch.space === Window.contentItem ? Window.window?.color ?? "transparent" : "transparent"
            readonly property color tint: root.color
            readonly property real saturation: root.saturation

            shader: "frost"
            input: blurred.output
            texel: blurred.texel
            wanted: S3dRects.aligned(S3dRects.grown(root.covered, blurred.texel), blurred.texel)
            output.area: root.covered
        }

        Filter {
            id: shape

            readonly property matrix4x4 toBox: root.toBox
            readonly property vector4d radii: root.radii
            readonly property size box: root.box

            shader: "rounded"
            input: anywhere
            wanted: S3dRects.coarse(S3dRects.grown(root.covered, 1))
            output.area: root.covered
        }
    }

    // Where the backdrop is not opaque, its sharp picture would show through the blurred one.
    S3dPaint {
        region: root.watch.seeThrough ? shape.output : null
        blendMode: 4
    }

    S3dPaint {
        region: frosted.output
        within: shape.output
        // A corner reaches 0.3 of its radius in along the diagonal.
        unmasked: root.upright ? S3dRects.grown(root.covered, -2 - 0.3 * Math.max(root.radii.x, root.radii.y, root.radii.z, root.radii.w) * Math.max(Math.abs(root.toTexels.m11), Math.abs(root.toTexels.m22))) : Qt.rect(0, 0, 0, 0)
        blendMode: root.watch.seeThrough ? ShadowBase.Add : ShadowBase.Normal
        look: `${root.blur} ${root.saturation} ${root.color} ${root.radii}`
    }
}
