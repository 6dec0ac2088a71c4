// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// The base of every shadow. A derived type adds its own properties and a ShadowItem.
Node {
    id: root

    enum BlendMode {
        Normal,
        Multiply,
        Screen,
        Add
    }
    enum Units {
        Pixels,
        SceneUnits
    }

    property color color: "#40000000"
    property ShadowFill fill
    property int blendMode: ShadowBase.Normal
    // For a shadow in the scene: the nodes that cast, with their descendants, instead of the shadow's owner.
    property list<Node> casters

    // The ShadowItem, which is instantiated only while the shadow is live, in a layer or in the scene.
    property Component s3dItem
    // Replaces s3dItem in the scene, if set.
    property Component s3dSceneItem
    // Whether the shadow is painted over the content. In the scene, such a shadow needs an s3dSceneItem.
    property bool s3dAbove: false
    readonly property bool s3dNeedsLayer: s3dAbove && !s3dSceneItem
    // Whether this is an outline, which a hidden caster does not get.
    property bool s3dInk: false
    // Whether the shadow needs floating-point render targets.
    property bool s3dNeedsFloats: false
    // Keeps a costly item loaded while the shadow is hidden, as is always done in the scene. It must then draw nothing.
    property bool s3dKeepsItem: false
    // In the scene: the values with which the shadow is drawn together with others of its kind. If it is null, or the
    // casters do not allow that, the shadow gets an item of its own. See module/inscene/look.h.
    property var s3dLook: null
    readonly property S3dShadow s3dEffect: S3dShadow {
        id: effect

        owner: root
        above: root.s3dAbove
        blends: root.blendMode > ShadowBase.Normal
        ink: root.s3dInk
        needsLayer: root.s3dNeedsLayer
        needsFloats: root.s3dNeedsFloats
        casters: Array.from(root.casters)
        item: Loader {
            property bool kept: false

            active: effect.live && (effect.opacity > 0 || kept)
            opacity: effect.opacity
            sourceComponent: effect.inScene ? root.s3dSceneItem ?? root.s3dItem : root.s3dItem
            onActiveChanged: if (!active) kept = false
            onLoaded: kept = root.s3dKeepsItem || effect.inScene !== null
        }
        follower: S3dShadow {
            id: follower

            owner: root
            isFollower: true
            needsFloats: root.s3dNeedsFloats
            item: Loader {
                active: follower.live
                opacity: follower.opacity
                sourceComponent: root.s3dSceneItem ?? root.s3dItem
            }
        }
    }
}
