// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// What every shadow has. A shadow adds its own properties and a ShadowItem.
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
    // In the scene: these and their descendants cast, in place of the owner.
    property list<Node> casters

    // Exists only while the shadow is drawn, in a layer or in the scene.
    property Component s3dItem
    // In the scene, if that takes another.
    property Component s3dSceneItem
    // Whether it is painted over the content. In the scene, that takes an item of its own.
    property bool s3dAbove: false
    readonly property bool s3dNeedsLayer: s3dAbove && !s3dSceneItem
    // Whether it is drawn with textures of floats.
    property bool s3dNeedsFloats: false
    // The item, which is costly to make, stays while the shadow is hidden, as it does in the scene. It must then draw nothing.
    property bool s3dKept: false
    readonly property S3dShadow s3dEffect: S3dShadow {
        id: effect

        owner: root
        above: root.s3dAbove
        needsLayer: root.s3dNeedsLayer
        needsFloats: root.s3dNeedsFloats
        casters: Array.from(root.casters)
        item: Loader {
            property bool kept: false

            active: effect.live && (effect.opacity > 0 || kept)
            opacity: effect.opacity
            sourceComponent: effect.inScene ? root.s3dSceneItem ?? root.s3dItem : root.s3dItem
            onActiveChanged: if (!active) kept = false
            onLoaded: kept = root.s3dKept || effect.inScene !== null
        }
    }
}
