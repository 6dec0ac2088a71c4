// qmllint disable unqualified
import QtQuick
import Shadows3D

// Material 3's pair of key and ambient shadows, at any elevation from 0 to 5.
OuterShadow {
    id: root

    property real elevation: 1

    color: "black"
    s3dItem: ShadowItem {
        id: shadowItem

        readonly property real level: S3dReport.limited(root, "elevation", root.elevation, 0, 5, 1)

        // Interpolates the vertical offset, blur and spread between whole levels, and converts them to texels.
        function between(levels: variant): vector3d {
            const below = Math.min(Math.floor(level), 4);
            const low = Qt.vector3d(...levels[below]);
            const high = Qt.vector3d(...levels[below + 1]);
            return low.plus(high.minus(low).times(level - below)).times(Qt.vector3d(viewState.densities.height, ambient.density, ambient.density));
        }

        shadow: root
        clipped: root.clipToScene
        sourceRect: S3dRects.united(key.sourceRect, ambient.sourceRect)
        // The ambient shadow's area contains the key shadow's.
        amount: ambient.output
        opacity: Math.min(level, 1)

        Softening {
            id: ambient

            readonly property vector3d values: shadowItem.between([[0, 0, 0], [1, 3, 1], [2, 6, 2], [4, 8, 3], [6, 10, 4], [8, 12, 6]])

            input: shadowItem.content
            offset: Qt.point(0, values.x)
            sigma: values.y / 2
            faint: true
            growth: values.z
        }

        Softening {
            id: key

            readonly property vector3d values: shadowItem.between([[0, 0, 0], [1, 2, 0], [1, 2, 0], [1, 3, 0], [2, 3, 0], [4, 4, 0]])

            input: shadowItem.content
            offset: Qt.point(0, values.x)
            sigma: values.y / 2
            faint: true
        }

        ShadowPaint {
            shadowItem: shadowItem
            opacity: 0.15
        }

        ShadowPaint {
            shadowItem: shadowItem
            amount: key.output
            paintOrder: 1
            opacity: 0.3
        }
    }
}
