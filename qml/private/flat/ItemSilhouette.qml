// qmllint disable unqualified
import QtQuick
import Shadows3D

// The picture of the item that a watch follows, without its own shadows.
Item {
    id: root

    property S3dItemWatch watch
    readonly property S3dRegion output: cropped.output ?? grouped.output ?? captured

    readonly property Item subject: watch.space
    readonly property bool sized: subject?.width > 0 && subject?.height > 0
    readonly property rect covered: watch.revision >= 0 ? S3dRects.mapped(watch.toTexels, subject?.clip ? Qt.rect(0, 0, subject.width, subject.height) : watch.extent) : Qt.rect(0, 0, 0, 0)
    // The size grows in steps, so that a label whose text changes seldom allocates.
    readonly property rect padded: S3dRects.isEmpty(covered) ? covered : Qt.rect(Math.floor(covered.x) - 1, Math.floor(covered.y) - 1, Math.ceil((covered.width + 3) / 8) * 8, Math.ceil((covered.height + 3) / 8) * 8)

    S3dFilterTarget {
        id: captured

        input: S3dRegion {
            grid: root.watch.grid
        }
        texture: texture
        wanted: root.padded
        area: root.covered
    }

    S3dTextureSource {
        id: texture

        s3dSource: capture
        s3dCaptured: root.subject
    }

    ItemCapture {
        id: capture

        watch: root.watch
        item: root.sized ? root.subject : null
        sourceRect: S3dRects.mapped(root.watch.toTexels.inverted(), captured.span)
        textureSize: S3dTextures.layerSize(texture.width, texture.height, root.watch.grid.ratio)
    }

    RegionLoader {
        id: grouped

        active: !root.sized && root.subject !== null
        sourceComponent: OffscreenGroup {
            input: captured
            wanted: root.padded
            output.area: root.covered

            ItemCopies {
                watch: root.watch
                candidates: watch.revision >= 0 && root.subject ? S3dItems.pictured(S3dItems.stackOf(root.subject), root.subject) : []
                space: root.subject
                toTexels: watch.toTexels
                area: root.padded
                grid: watch.grid
            }
        }
    }

    // A capture does not have the item's own clip.
    RegionLoader {
        id: cropped

        active: root.subject?.clip ?? false
        sourceComponent: Filter {
            readonly property vector4d bounds: Qt.vector4d(root.covered.x, root.covered.y, root.covered.width, root.covered.height)
            readonly property real strength: 1

            shader: "mask"
            input: captured
            wanted: root.padded
            output.area: root.covered
        }
    }
}
