// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// The shadow that a light throws from the layer onto the real shape of what is behind it: sharp at contact, and
// softer with distance.
OuterShadow {
    id: root

    // Null takes the view's first visible light.
    property Light light
    property real softness: 0.1

    s3dKept: true
    s3dItem: ShadowItem {
        id: shadowItem

        shadow: root
        clipped: root.clipToScene
        amount: pass.output

        CastShadowPass {
            id: pass

            shadowItem: shadowItem
            light: root.light
            softness: S3dReport.limited(root, "softness", root.softness, 0, 1, 0.1)
        }

        ShadowPaint {
            shadowItem: shadowItem
        }
    }
}
