// qmllint disable unqualified
import QtQuick
import Shadows3D

// The shadow under a layer on this node's own xz plane, with no light and no floor: dark where the layer
// touches, reaching out from under it, and gone at `range` above.
OuterShadow {
    id: root

    // In scene units. 0 takes the layer's height.
    property real range: 0
    property real softness: 0.5

    color: "#a0000000"
    s3dKept: true
    s3dItem: ShadowItem {
        id: shadowItem

        shadow: root
        clipped: root.clipToScene
        amount: pass.output

        ContactShadowPass {
            id: pass

            viewState: shadowItem.viewState
            shadowLayer: shadowItem.shadowLayer
            ground: root
            active: shadowItem.effect.opacity > 0
            range: S3dReport.limited(root, "range", root.range, 0, 1e6, 0)
            softness: S3dReport.limited(root, "softness", root.softness, 0, 1, 0.5)
        }

        ShadowPaint {
            shadowItem: shadowItem
        }
    }
}
