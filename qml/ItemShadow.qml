// qmllint disable unqualified
import QtQuick
import Shadows3D

// The shadow of any 2D item's own shape, as CSS text-shadow and drop-shadow().
//
// It derives from Repeater, and repeats nothing: that is the only Item which Layouts and positioners pass over.
Repeater {
    id: root

    property Item source: parent
    property color color: "#40000000"
    property real horizontalOffset: 0
    property real verticalOffset: 4
    property real blur: 4
    property real spread: 0
    property string css
    property real transitionDuration: 0
    property int transitionEasing: Easing.BezierSpline

    default property alias s3dData: root.data
    // Marks this item as a shadow, for whatever takes a picture of its source.
    readonly property Item s3dCaster: source

    // A Control's background has a z of -1, and the shadow must lie under that and under any glass. A hidden
    // child with a negative z would make Qt draw the next such child over the parent.
    z: !visible || !source ? 0 : source === parent ? -1001 : source.parent === parent ? source.z : 0
    children: S3dCasterWatch {
        id: follower

        z: -1
        owner: root
        subject: root.source

        CssShadows {
            id: parsed

            readonly property bool hasInsets: shadows.some(each => each.inset)

            owner: root
            host: root
            css: root.css
            plain: [{ x: root.horizontalOffset, y: root.verticalOffset, blur: root.blur, spread: root.spread, color: S3dCss.copyOf(root.color), inset: false }]
            bareKind: "text"
            // As in CSS, a shadow with no colour has that of its text.
            currentColor: root.css ? S3dItems.textColorOf(root.source) : "black"
            transitionDuration: root.transitionDuration
            transitionEasing: root.transitionEasing
            onHasInsetsChanged: if (hasInsets) S3dReport.warn(root, "inset", qsTr("An ItemShadow lies under its item, so its inset shadows are left out. Use a BoxShadow for those."))
        }

        Loader {
            // Once shown, the shadow stays loaded, since a list hides the delegates that it will reuse.
            property bool kept: false

            visible: root.source?.visible ?? false
            active: follower.usable && (visible || kept)
            onLoaded: kept = true
            // Unloading stops the bindings, which would otherwise run while the items are destroyed one by one.
            Component.onDestruction: active = false
            sourceComponent: FlatShadows {
                watch: follower
                currentColor: parsed.currentColor
                shadows: parsed.shadows.filter(each => !each.inset)
            }
        }
    }
}
