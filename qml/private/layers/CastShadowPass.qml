// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// The amount of a cast shadow in a layer. module/layers/castshadowpass.h plans each frame.
Item {
    id: root

    property ShadowItem shadowItem
    property Light light
    property real sigmaPerGap: 0
    property alias receivers: listed.nodes
    readonly property S3dRegion output: amount.output

    CasterView {
        id: fromLight

        viewState: root.shadowItem.viewState
        sceneContent: root.shadowItem.casters.sceneContent
        selection: pass.selection
        nearOverFar: pass.nearOverFar
        eyeInside: pass.eyeInside
        keepsFarthest: true
    }

    CasterPyramid {
        id: pyramid

        input: fromLight.output
        sigmaSpan: pass.sigmaSpan
        solidAlpha: root.shadowItem.casters.solidAlpha
        levels: pass.levels
    }

    OffscreenGroup {
        id: amount

        input: fromLight.output
        channel: Qt.vector4d(1, 0, 0, 0)

        S3dCastShadowPass {
            id: pass

            effect: root.shadowItem.effect
            lightView: fromLight
            casters: pyramid.output
            target: amount.output
            light: root.light
            sigmaPerGap: root.sigmaPerGap
            listed: listed
        }
    }

    S3dListedReceivers {
        id: listed

        depthView: OnDemandView {
            id: own

            property S3dSceneContent sceneContent
            property S3dSelection catchers

            parent: root
            keeps: true
            component: DepthView {
                viewState: root.shadowItem.viewState
                sceneContent: own.sceneContent
                catchers: own.catchers
                area: own.area
            }
        }
    }
}
