// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// The shadow that a light throws from the casters onto the real shape of the receivers: sharp at contact, and softer
// with distance.
OuterShadow {
    id: root

    // Null means the light that this shadow is declared under, or else the view's first visible light.
    property Light light
    property real softness: 0.1
    // Only these nodes and their descendants catch the shadow. If empty, every opaque model does.
    property list<Node> receivers
    // In the scene: how much of the shadow also covers the sides that face away from the light.
    property real formShade: 0
    // In the scene: paints `color` and `fill` over the finished pixel of every receiver, whatever its lights.
    property bool overpaint: false

    // The default colour, #40000000, in a colour model of its own, so that it can be told from one that is set.
    readonly property color s3dUnsetColor: Qt.hsva(0.4321, 0, 0, 64 / 255)
    readonly property real s3dSigmaPerGap: S3dPenumbra.sigmaPerGap(S3dReport.limited(root, "softness", softness, 0, 1, 0.1))
    readonly property real s3dFormShade: S3dReport.limited(root, "formShade", formShade, 0, 1, 0)

    color: s3dUnsetColor
    s3dKeepsItem: true
    s3dNeedsFloats: s3dEffect.inScene === null
    s3dLook: ({ kind: "cast", light, receivers: Array.from(receivers), sigmaPerGap: s3dSigmaPerGap, formShade: s3dFormShade, overpaint })
    s3dItem: ShadowItem {
        id: shadowItem

        shadow: root
        clipped: root.clipToScene
        amount: pass.output

        CastShadowPass {
            id: pass

            shadowItem: shadowItem
            light: root.light
            sigmaPerGap: root.s3dSigmaPerGap
            receivers: Array.from(root.receivers)
        }

        ShadowPaint {
            shadowItem: shadowItem
        }
    }
    s3dSceneItem: SceneCastShadow {
        shadow: root
        light: root.light
        sigmaPerGap: root.s3dSigmaPerGap
        formShade: root.s3dFormShade
        receivers: Array.from(root.receivers)
        hasColor: root.fill !== null || !Qt.colorEqual(root.color, root.s3dUnsetColor)
        overpaint: root.overpaint
    }
}
