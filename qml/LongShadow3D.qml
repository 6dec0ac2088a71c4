// qmllint disable unqualified
import QtQuick
import Shadows3D

// The casters' silhouette, swept along a line.
OuterShadow {
    id: root

    property real angle: 45
    property real length: 100
    property real fade: 0
    property int units: ShadowBase.Pixels

    s3dItem: ShadowItem {
        id: shadowItem

        readonly property real unit: pixelsPer(root.units)

        shadow: root
        clipped: root.clipToScene
        sourceRect: sweep.sourceRect
        amount: sweep.output

        Sweep {
            id: sweep

            input: shadowItem.content
            angle: S3dReport.limited(root, "angle", root.angle, -1e9, 1e9, 45)
            pixels: S3dReport.limited(root, "length", root.length * shadowItem.unit, 0, 4096, 100 * shadowItem.unit)
            fade: S3dReport.limited(root, "fade", root.fade, 0, 1, 0)
        }

        ShadowPaint {
            shadowItem: shadowItem
        }
    }
}
