// qmllint disable unqualified
import QtQuick
import Shadows3D

// Material 3's pair of key and ambient shadows, at any elevation from 0 to 5.
OuterShadow {
    id: root

    property real elevation: 1

    color: "black"
    s3dItem: ShadowItem {
        id: drawing

        readonly property real level: S3dReport.limited(root, "elevation", root.elevation, 0, 5, 1)

        // The vertical offset, blur and spread in texels, from their values at each whole level.
        function between(levels: variant): vector3d {
            const below = Math.min(Math.floor(level), 4);
            const low = Qt.vector3d(...levels[below]);
            const high = Qt.vector3d(...levels[below + 1]);
            return low.plus(high.minus(low).times(level - below)).times(Qt.vector3d(compositor.densities.height, compositor.density, compositor.density));
        }

        shadow: root
        clipped: root.clipToScene
        sourceRect: compositor.united(key.sourceRect, ambient.sourceRect)
        footprint: compositor.united(keyPaint.footprint, ambientPaint.footprint)
        opacity: Math.min(level, 1)

        Softening {
            id: ambient

            readonly property vector3d values: drawing.between([[0, 0, 0], [1, 3, 1], [2, 6, 2], [4, 8, 3], [6, 10, 4], [8, 12, 6]])

            compositor: drawing.compositor
            input: drawing.content
            offset: Qt.point(0, values.x)
            sigma: values.y / 2
            growth: values.z
        }

        Softening {
            id: key

            readonly property vector3d values: drawing.between([[0, 0, 0], [1, 2, 0], [1, 2, 0], [1, 3, 0], [2, 3, 0], [4, 4, 0]])

            compositor: drawing.compositor
            input: drawing.content
            offset: Qt.point(0, values.x)
            sigma: values.y / 2
        }

        ShadowPaint {
            id: ambientPaint

            drawing: drawing
            amount: ambient.output
            opacity: 0.15
        }

        ShadowPaint {
            id: keyPaint

            drawing: drawing
            amount: key.output
            opacity: 0.3
        }
    }
}
