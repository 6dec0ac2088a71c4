// qmllint disable unqualified
import QtQuick
import Shadows3D

// Frosted glass for 2D items, as CSS backdrop-filter: blurs what is drawn behind its parent.
Item {
    id: root

    property real blur: 24
    property real saturation: 1
    property color color: "transparent"
    property string css
    property Item source
    property real radius: corners.parentsRadius("radius", 0)
    property real topLeftRadius: corners.parentsCorner("topLeftRadius")
    property real topRightRadius: corners.parentsCorner("topRightRadius")
    property real bottomLeftRadius: corners.parentsCorner("bottomLeftRadius")
    property real bottomRightRadius: corners.parentsCorner("bottomRightRadius")

    anchors.fill: parent
    // A Control's background has a z of -1, and the glass must lie under it. A hidden child with a negative z would
    // make Qt draw the next such child over the parent.
    z: visible ? -1000 : 0

    Corners {
        id: corners

        owner: root
        radius: root.radius
        topLeftRadius: root.topLeftRadius
        topRightRadius: root.topRightRadius
        bottomLeftRadius: root.bottomLeftRadius
        bottomRightRadius: root.bottomRightRadius
    }

    CssBackdrop {
        id: parsed

        owner: root
        css: root.css
    }

    S3dBackdropWatch {
        id: follower

        // The glass cannot be in its own backdrop, so a source that holds it gives only what is drawn before it.
        readonly property bool hasSource: root.source !== null && !S3dItems.holds(root.source, root)

        owner: root
        subject: hasSource ? root.source : root

        Loader {
            active: follower.usable && root.visible
            // Unloading stops the bindings, which would otherwise run while the items are destroyed one by one.
            Component.onDestruction: active = false
            sourceComponent: FlatGlass {
                watch: follower
                including: follower.hasSource
                box: corners.size
                radii: corners.radii
                blur: parsed.blurOr(root.blur)
                saturation: parsed.saturationOr(root.saturation)
                color: root.color
            }
        }
    }
}
