// qmllint disable unqualified
import QtQuick
import Shadows3D

OutlineItem {
    id: root

    amount: lines.output

    InkLines {
        id: lines

        outline: root
        selection: root.effect.isFollower ? pass.casters : null
        surfaces.panes: pass.panes
    }

    S3dSceneOutlinePass {
        id: pass

        effect: root.effect
        surfaces: lines.surfaces
        radius: root.radius
        depthView: nearer
        glassView: glassDepth
    }

    GlassView {
        id: glassDepth

        viewState: root.viewState
        selection: pass.glass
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
        // Once there has been glass in front, the lines behind it have draws of their own.
        model: 2

        Repeater {
            id: side

            required property int index

            model: index === 0 || glassDepth.used ? root.draws : 0

            ScenePaint {
                id: paint

                required property int index

                lead: side.index * pass.glassLead
                material: InkMaterial {
                    shadowItem: root
                    inkLines: lines
                    others: nearer.output
                    glass: glassDepth.output
                    s3dBehindGlass: side.index > 0
                    s3dStrength: Number(side.index === 0 || glassDepth.requested)
                    s3dUnoccluded: pass.unoccluded
                    s3dSecondDraw: paint.index > 0
                }
            }
        }
    }
}
