// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// A cast shadow in the scene: a shadow map, which copies of the receivers' materials read. A receiver whose material
// cannot be copied is drawn a second time, to paint the shadow on it.
ShadowItem {
    id: root

    property alias light: pass.light
    property alias sigmaPerGap: map.sigmaPerGap
    property alias formShade: pass.formShade
    property alias receivers: pass.receivers
    property alias hasColor: inputs.hasColor
    property alias overpaint: inputs.overpaints

    onScreen: false

    S3dSceneCastPass {
        id: pass

        effect: root.effect
        depthView: depthView
        planner: map.planner
        lookup: map.lookup
        inputs: CastInputs {
            id: inputs

            shadowItem: root
            lookup: map.lookup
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
                shown: depthView.requested
                material: CastMaterial {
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
                    vertexShader: S3dShaders.joined("inscene/screenquad.vert")
                }
            }
        }
    }
}
