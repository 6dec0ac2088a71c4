// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// The shadow that a light throws from its casters onto the real shape of what is behind them: sharp at contact, and
// softer with distance.
OuterShadow {
    id: root

    // Null takes the light that it is under, or else the view's first visible one.
    property Light light
    property real softness: 0.1
    // In the scene: only these and their descendants catch it. With none, every opaque model does.
    property list<Node> receivers
    // In the scene: how much of it also covers the sides that are turned away from the light.
    property real formShade: 0

    readonly property real s3dSoftness: S3dReport.limited(root, "softness", softness, 0, 1, 0.1)
    readonly property real s3dFormShade: S3dReport.limited(root, "formShade", formShade, 0, 1, 0)

    s3dKept: true
    s3dNeedsFloats: s3dEffect.inScene === null
    s3dItem: ShadowItem {
        id: shadowItem

        shadow: root
        clipped: root.clipToScene
        amount: pass.output

        CastShadowPass {
            id: pass

            shadowItem: shadowItem
            light: root.light
            softness: root.s3dSoftness
        }

        ShadowPaint {
            shadowItem: shadowItem
        }
    }
    s3dSceneItem: SceneCastShadow {
        shadow: root
        light: root.light
        softness: root.s3dSoftness
        formShade: root.s3dFormShade
        receivers: Array.from(root.receivers)
    }
}
