// qmllint disable unqualified
import QtQuick
import Shadows3D

// Material 3's pair of key and ambient shadows, at any elevation from 0 to 5.
OuterShadow {
    id: root

    property real elevation: 1

    readonly property real s3dLevel: S3dReport.limited(root, "elevation", elevation, 0, 5, 1)
    // The vertical offset, the blur and the spread of each shadow, in px.
    readonly property vector3d s3dAmbient: s3dBetween([[0, 0, 0], [1, 3, 1], [2, 6, 2], [4, 8, 3], [6, 10, 4], [8, 12, 6]])
    readonly property vector3d s3dKey: s3dBetween([[0, 0, 0], [1, 2, 0], [1, 2, 0], [1, 3, 0], [2, 3, 0], [4, 4, 0]])

    // Interpolates between whole levels.
    function s3dBetween(levels: variant): vector3d {
        const below = Math.min(Math.floor(s3dLevel), 4);
        const low = Qt.vector3d(...levels[below]);
        return low.plus(Qt.vector3d(...levels[below + 1]).minus(low).times(s3dLevel - below));
    }

    color: "black"
    s3dLook: {
        const paint = (values, strength) => ({ verticalOffset: values.x, blur: values.y, spread: values.z, faint: true,
                                               strength: strength * Math.min(s3dLevel, 1) });
        return clipToScene ? null : { kind: "screen", paints: [paint(s3dAmbient, 0.15), paint(s3dKey, 0.3)] };
    }
    s3dItem: ShadowItem {
        id: shadowItem

        readonly property vector3d toTexels: Qt.vector3d(viewState.densities.height, ambient.density, ambient.density)

        shadow: root
        clipped: root.clipToScene
        sourceRect: S3dRects.united(key.sourceRect, ambient.sourceRect)
        // The ambient shadow's area contains the key shadow's.
        amount: ambient.output
        opacity: Math.min(root.s3dLevel, 1)

        Softening {
            id: ambient

            readonly property vector3d values: root.s3dAmbient.times(shadowItem.toTexels)

            input: shadowItem.content
            offset: Qt.point(0, values.x)
            sigma: values.y / 2
            faint: true
            growth: values.z
        }

        Softening {
            id: key

            readonly property vector3d values: root.s3dKey.times(shadowItem.toTexels)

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
