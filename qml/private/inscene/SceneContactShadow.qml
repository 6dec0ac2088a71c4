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
        toGround: contact.toScene.inverted()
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
                s3dToScene: contact.fromBands
                s3dSecondDraw: paint.index > 0
            }
        }
    }
}
