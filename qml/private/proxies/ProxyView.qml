// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// Draws proxies of some content, for a camera that is not its own.
HiddenView {
    id: root

    property alias selection: modelProxies.selection
    property alias surfaces: modelProxies.surfaces
    property alias translucentOnly: modelProxies.translucentOnly
    property alias lit: modelProxies.lit
    property alias opaqueMaterial: modelProxies.opaqueMaterial
    property alias skinnedMaterial: modelProxies.skinnedMaterial
    property CasterRules casterRules
    property alias solidMaterial: modelProxies.solidMaterial
    property alias closedMaterial: modelProxies.closedMaterial
    property alias depthMaterial: modelProxies.depthMaterial
    property alias alphaMaterial: modelProxies.alphaMaterial
    // For a view of a `kind`: its Effect, which it gets once some proxy needs the depth texture.
    property Component depthEffect
    readonly property alias cullable: modelProxies.cullable
    // Whether 2D items are drawn; then also the transform from the scene to this view's texels.
    property bool withItems: true
    property matrix4x4 toTexels
    property bool itemsAsAlpha: false
    // If set, they are drawn by this fragment shader, with no blending.
    property url itemShader

    proxies: modelProxies

    S3dModelProxies {
        id: modelProxies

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
