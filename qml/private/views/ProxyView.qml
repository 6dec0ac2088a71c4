// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// Draws proxies of some content, for a camera that is not its own.
HiddenView {
    id: root

    property alias selection: proxies.selection
    property alias surfaces: proxies.surfaces
    property alias translucentOnly: proxies.translucentOnly
    property alias lit: proxies.lit
    property alias opaqueMaterial: proxies.opaqueMaterial
    property alias skinnedMaterial: proxies.skinnedMaterial
    property CasterRules casterRules
    property alias solidMaterial: proxies.solidMaterial
    property alias closedMaterial: proxies.closedMaterial
    property alias depthMaterial: proxies.depthMaterial
    property alias alphaMaterial: proxies.alphaMaterial
    // For a view of a `kind`: its Effect, which it gets once some proxy needs the depth texture.
    property Component depthEffect
    readonly property alias cullable: proxies.cullable
    // Whether 2D items are drawn; then also the transform from the scene to this view's texels.
    property bool withItems: true
    property matrix4x4 toTexels
    property bool itemsAsAlpha: false
    // If set, they are drawn by this fragment shader, with no blending.
    property url itemShader

    S3dModelProxies {
        id: proxies

        viewState: root.viewState
        sceneContent: root.sceneContent
        view: root.view
        casterRules: root.casterRules
        onDepthEffectNeeded: if (root.depthEffect) root.useEffect(root.depthEffect)
    }

    // Before Qt 6.10 a 2D item cannot be drawn by two cameras, so a picture of it stands in.
    readonly property Node itemRoots: Repeater3D {
        parent: root.view3D?.scene ?? null
        model: root.withItems ? root.selection?.itemRoots ?? root.sceneContent.itemRoots : []

        Item2DProxy {
            id: proxy

            required property Item modelData

            itemRoot: modelData
            host: root
            toTexels: root.toTexels
            asAlpha: root.itemsAsAlpha
            ownShader: root.itemShader
            casterRules: root.casterRules
            Component.onCompleted: {
                if (casterRules)
                    root.borrow("items", quad, proxy, { proxy: proxy });
                else
                    quad.createObject(proxy, { proxy: proxy });
            }
        }
    }

    Component {
        id: quad

        Item2DQuad {}
    }
}
