import QtQuick
import QtQuick3D
import Shadows3D

// Draws the texture of an Item2DProxy. A view of casters borrows the quad from SpareParts, so it outlives the proxy.
AnyCameraModel {
    id: root

    property Item2DProxy proxy
    readonly property bool isCaster: !proxy || proxy.casterRules !== null
    readonly property bool opaque: proxy?.role === S3dModelProxies.Outline || proxy?.role === S3dModelProxies.InkColors

    source: "#Rectangle"
    // A Repeater3D takes its delegate out of the scene at once, and destroys it later.
    visible: proxy !== null && proxy.parent !== null && proxy.covered.width > 0
    materials: AlphaCaster {
        readonly property matrix4x4 toScene: root.proxy?.place ?? Qt.matrix4x4()
        readonly property bool inked: root.proxy?.casts ?? true
        readonly property rect area: root.proxy?.covered ?? Qt.rect(0, 0, 0, 0)

        s3dBaseMap: RegionInput {
            region: S3dRegion {
                texture: root.proxy?.picture ?? null
            }
            textureSource.s3dAudience: root.proxy?.host?.viewState?.view ?? null
            textureSource.s3dStep: root.proxy?.host?.step === S3dDrawOrder.MaterialClips ? S3dDrawOrder.MaterialClipItems : S3dDrawOrder.ProxyItems
            Component.onCompleted: textureSource.parent = root.proxy.host.view
        }
        opacityMap: TextureSlot {
            enabled: true
            fallback: Qt.resolvedUrl("effects/fills/crosses.png")
        }
        rules: root.proxy?.casterRules ?? null
        cullMode: Material.NoCulling
        shadingMode: root.isCaster ? CustomMaterial.Shaded : CustomMaterial.Unshaded
        blended: !root.opaque
        destinationBlend: root.opaque ? CustomMaterial.NoBlend
                        : root.proxy?.role === S3dModelProxies.Picture ? CustomMaterial.OneMinusSrcAlpha
                                                                       : CustomMaterial.OneMinusSrcColor
        vertexShader: S3dShaders.joined("proxies/items.vert")
        fragmentShader: S3dShaders.joined(root.proxy?.shader ?? "proxies/alpha.frag")
    }
}
