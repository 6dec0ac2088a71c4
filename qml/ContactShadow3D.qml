// qmllint disable unqualified
import QtQuick
import Shadows3D

// The shadow under the casters on this node's own xz plane, which needs no light and no floor. It is darkest where the
// casters touch the plane, spreads out from under them, and fades to nothing for casters at a height of `range`.
OuterShadow {
    id: root

    // In scene units. 0 means the casters' height.
    property real range: 0
    property real softness: 0.5

    readonly property real s3dRange: S3dReport.limited(root, "range", range, 0, 1e6, 0)
    readonly property real s3dSoftness: S3dReport.limited(root, "softness", softness, 0, 1, 0.5)

    color: "#a0000000"
    s3dKeepsItem: true
    s3dNeedsFloats: true
    s3dLook: clipToScene ? null : { kind: "contact", range: s3dRange, softness: s3dSoftness }
    s3dItem: ShadowItem {
        id: shadowItem

        shadow: root
        clipped: root.clipToScene
        amount: pass.output

        ContactShadowPass {
            id: pass

            shadowItem: shadowItem
            range: root.s3dRange
            softness: root.s3dSoftness
        }

        ShadowPaint {
            shadowItem: shadowItem
        }
    }
    s3dSceneItem: SceneContactShadow {
        shadow: root
        clipped: root.clipToScene
        range: root.s3dRange
        softness: root.s3dSoftness
    }
}
