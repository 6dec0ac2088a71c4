// qmllint disable unqualified
import QtQuick
import Shadows3D

// The hidden views of a screen shadow in the scene: the casters' picture and depth, and the other models' coverage.
ShadowSite {
    id: root

    readonly property alias pass: pass
    readonly property S3dRegion depth: depthView.output
    // The casters that a shadow in front of them paints again.
    readonly property S3dRegion repainted: shownView.output ?? silhouette.output
    // Once true, hasDepth stays true, so that the shader does not change back and forth.
    readonly property bool hasDepth: depthView.used

    coverage: coverageView.output

    S3dSceneDropPass {
        id: pass

        effect: root.effect
        silhouette: silhouette
        depthView: depthView
        coverage: coverageView
        shownView: shownView
    }

    CastersPicture {
        id: silhouette

        site: root
        selection: pass.casters
        // Only a shadow that paints its casters again needs their colours.
        lit: pass.inFront
    }

    OnDemandView {
        id: shownView

        component: CastersPicture {
            site: root
            lit: true
            selection: pass.shown
            area: shownView.area
        }
    }

    OnDemandView {
        id: depthView

        keeps: true
        component: DepthView {
            viewState: root.viewState
            sceneContent: root.effect.group.sceneContent
            selection: pass.casters
            area: depthView.area
        }
    }

    OnDemandView {
        id: coverageView

        component: BackgroundView {
            viewState: root.viewState
            selection: pass.others
            area: coverageView.area
        }
    }
}
