// qmllint disable unqualified
import QtQuick
import Shadows3D

// A contact shadow in the scene. Its amount does not depend on the camera.
ShadowItem {
    id: root

    property alias range: contact.range
    property alias softness: contact.softness

    onScreen: false
    coverage: others.output

    S3dSceneContactPass {
        id: pass

        effect: root.effect
        range: root.range
        softness: root.softness
        depthView: groundsView
    }

    OnDemandView {
        id: groundsView

        keeps: true
        component: DepthView {
            viewState: root.viewState
            sceneContent: viewState.background
            selection: pass.grounds
            area: groundsView.area
        }
    }

    ContactShadowPass {
        id: contact

        shadowItem: root
        selection: pass.casters
    }

    RegionLoader {
        id: others

        active: root.clipped
        sourceComponent: BackgroundView {
            viewState: root.viewState
            selection: pass.others
            area: viewState.whole
        }
    }

    Repeater {
        model: root.draws

        ScenePaint {
            id: paint

            required property int index

            material: GroundMaterial {
                shadowItem: root
                amount: contact.output
                s3dFromBands: contact.fromBands
                grounds: groundsView.output
                slab: pass.slab
                s3dSecondDraw: paint.index > 0
            }
        }
    }
}
