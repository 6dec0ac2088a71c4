// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// The second layer of one tile of a shadow map: see effects/proxies/secondlayer.glsl.
ProxyView {
    id: root

    property OpaqueTileView first
    // The ground's nearness is this times a fragment's x and y, and 1.
    property vector3d ground

    // The materials stay with the pooled view, so they reach this item only through their rules.
    component Rules: CasterRules {
        property S3dHiddenView first
        property vector3d ground
    }
    component FirstLayer: RegionInput {
        property S3dHiddenView view

        region: view?.output ?? null
        textureSource.parent: view
        textureSource.s3dStep: S3dDrawOrder.ProxyViews
    }
    readonly property QtObject heldRules: Rules {
        id: rules

        first: root.first
        ground: root.ground
    }

    viewState: first.viewState
    sceneContent: first.sceneContent
    selection: first.selection
    area: first.area
    role: S3dModelProxies.SecondLayer
    step: S3dDrawOrder.SecondLayers
    casterRules: rules
    solidMaterial: CustomMaterial {
        id: solid

        property QtObject rules
        readonly property vector3d ground: S3dTypes.narrowed(rules)?.ground ?? Qt.vector3d(0, 0, 0)
        readonly property TextureInput firstLayer: FirstLayer {
            view: S3dTypes.narrowed(solid.rules)?.first ?? null
        }

        shadingMode: CustomMaterial.Unshaded
        fragmentShader: S3dShaders.joined("proxies/secondopaque.frag")
    }
    alphaMaterial: MaterialCaster {
        id: cutOut

        readonly property vector3d ground: S3dTypes.narrowed(rules)?.ground ?? Qt.vector3d(0, 0, 0)
        readonly property TextureInput firstLayer: FirstLayer {
            view: S3dTypes.narrowed(cutOut.rules)?.first ?? null
        }

        fragmentShader: S3dShaders.joined("proxies/secondcutout.frag")
    }
    kind: "second layer"
    viewCamera: camera
    nodes: CasterCamera {
        id: camera

        projection: root.first.toClip
    }
}
