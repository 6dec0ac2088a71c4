// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// A hidden view of the proxies of some content. module/proxies/modelproxies.h explains the aliases.
HiddenView {
    id: root

    property alias role: models.role
    property alias selection: models.selection
    property alias panes: models.panes
    property alias catchers: models.catchers
    property alias solidMaterial: models.solidMaterial
    property alias alphaMaterial: models.alphaMaterial
    property alias skinnedMaterial: models.skinnedMaterial
    property alias depthOnlyMaterial: models.depthOnlyMaterial
    property alias lit: models.lit
    property alias eyeInside: models.eyeInside
    property CasterRules casterRules
    // The Effect of this `kind` of view, which is switched on once some proxy needs Qt's depth texture.
    property Component depthEffect
    // From the scene to this view's texels, for the resolution of 2D items.
    property matrix4x4 toTexels
    // The fragment shader of 2D items, or empty if this role draws none.
    readonly property string itemShader: ({
        [S3dModelProxies.Picture]: "proxies/items.frag",
        [S3dModelProxies.Caster]: "proxies/alpha.frag",
        [S3dModelProxies.TranslucentCaster]: "proxies/alpha.frag",
        [S3dModelProxies.Occluder]: "proxies/itemcover.frag",
        [S3dModelProxies.Outline]: "outline/items.frag",
        [S3dModelProxies.InkColors]: "outline/itemcolors.frag"
    })[role] ?? ""

    // Before Qt 6.10 a 2D item cannot be drawn by two cameras, so a texture of the item is drawn on a quad.
    readonly property Node itemRoots: Repeater3D {
        parent: root.view3D?.scene ?? null
        model: root.itemShader && root.panes !== S3dModelProxies.OnlyGlass ? root.selection?.itemRoots ?? root.sceneContent.itemRoots : []

        Item2DProxy {
            id: proxy

            required property Item modelData

            itemRoot: modelData
            host: root
            toTexels: root.toTexels
            role: root.role
            shader: root.itemShader
            casterRules: root.casterRules
            Component.onCompleted: {
                if (casterRules)
                    root.borrow("items", quad, proxy, { proxy: proxy });
                else
                    quad.createObject(proxy, { proxy: proxy });
            }
        }
    }

    proxies: S3dModelProxies {
        id: models

        viewState: root.viewState
        sceneContent: root.sceneContent
        view: root.view
        rules: root.casterRules
        blankMaterial: BlankMaterial {}
        onDepthEffectNeeded: if (root.depthEffect) root.useEffect(root.depthEffect)
    }

    Component {
        id: quad

        Item2DQuad {}
    }
}
