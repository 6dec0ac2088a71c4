// qmllint disable unqualified
import QtQuick
import Shadows3D

// The casters' silhouette, moved, grown and blurred, as CSS box-shadow and Figma's drop shadow.
OuterShadow {
    id: root

    property real horizontalOffset: 0
    property real verticalOffset: 4
    property real blur: 4
    property real spread: 0
    property int units: ShadowBase.Pixels
    property bool showBehindContent: true

    s3dLook: clipToScene ? null : { kind: "screen", units, onlyOutside: !showBehindContent,
                                    paints: [{ horizontalOffset, verticalOffset, blur, spread }] }
    s3dItem: ShadowItem {
        id: shadowItem

        shadow: root
        clipped: root.clipToScene
        sourceRect: soft.sourceRect
        amount: outside.output ?? soft.output

        CheckedSoftening {
            id: soft

            owner: root
            input: shadowItem.content
            pixelsPerUnit: shadowItem.pixelsPer(root.units)
            horizontalOffset: root.horizontalOffset
            verticalOffset: root.verticalOffset
            blur: root.blur
            spread: root.spread
        }

        RegionLoader {
            id: outside

            active: !root.showBehindContent
            sourceComponent: Silhouette {
                input: soft.output
                within: shadowItem.casters.picture
            }
        }

        ShadowPaint {
            shadowItem: shadowItem
            underCasters: root.showBehindContent
        }
    }
}
