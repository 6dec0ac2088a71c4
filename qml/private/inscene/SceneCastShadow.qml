// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// A cast shadow in the scene: a shadow map, and a second draw of each receiver that paints the shadow on it.
// ToonMaterials are given a mask instead, and paint their own shade.
ShadowItem {
    id: root

    property alias light: pass.light
    property alias sigmaPerGap: map.sigmaPerGap
    property alias formShade: pass.formShade
    property alias receivers: pass.receivers

    onScreen: false

    S3dSceneCastPass {
        id: pass

        effect: root.effect
        depthView: depthView
        planner: map.planner
        mask: S3dCastMask {
            id: castMask

            host: root.viewState.view
            output: maskView.output
        }
    }

    RegionLoader {
        id: maskView

        active: castMask.used
        sourceComponent: CastMaskView {
            shadowMap: map
            area: castMask.light.w > 0 ? viewState.whole : Qt.rect(0, 0, 0, 0)
        }
    }

    ShadowMap {
        id: map

        shadowItem: root
        pass: pass
        formShade: pass.formShade
    }

    ReceiverProxies {
        shadowMap: map
        selection: pass.meshReceivers
    }

    ReceiverProxies {
        shadowMap: map
        selection: pass.coveredReceivers
        throughItems: true
    }

    OnDemandView {
        id: depthView

        keeps: true
        component: DepthView {
            id: depths

            viewState: root.viewState
            sceneContent: viewState.background
            selection: pass.depthReceivers
            area: depthView.area

            SceneQuad {
                inScene: root.effect.inScene
                visible: depthView.requested
                materials: CastMaterial {
                    readonly property TextureInput s3dDepth: SceneInput {
                        shadowItem: root
                        region: depths.output
                    }
                    readonly property vector4d s3dDepthMap: depths.output.map
                    readonly property rect s3dArea: depths.area
                    readonly property matrix4x4 s3dFromTexels: pass.fromTexels

                    shadowMap: map
                    cullMode: Material.NoCulling
                    s3dFollowsCamera: true
                    s3dHostShader: Qt.resolvedUrl("effects/inscene/depthreceiver.frag")
                    vertexShader: Qt.resolvedUrl("effects/inscene/screenquad.vert")
                }
            }
        }
    }
}
