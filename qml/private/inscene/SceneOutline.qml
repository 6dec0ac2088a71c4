// qmllint disable unqualified
import QtQuick
import Shadows3D

OutlineItem {
    id: root

    S3dSceneOutlinePass {
        id: pass

        effect: root.effect
        surfaces: root.surfaces
        radius: root.radius
        depthView: nearer
    }

    OnDemandView {
        id: nearer

        keeps: true
        component: DepthView {
            viewState: root.viewState
            sceneContent: viewState.background
            selection: pass.others
            area: nearer.area
        }
    }

    Repeater {
        model: root.draws

        ScenePaint {
            id: paint

            required property int index

            material: InkMaterial {
                shadowItem: root
                others: nearer.output
                s3dUnoccluded: pass.unoccluded
                s3dSecondDraw: paint.index > 0
            }
        }
    }
}
