// qmllint disable unqualified
import QtQuick
import Shadows3D

// Draws some receivers a second time in the user's view, with their cast shadow alone.
S3dModelProxies {
    id: root

    property ShadowMap shadowMap
    property bool throughItems: false

    viewState: shadowMap.shadowItem.viewState
    sceneContent: shadowMap.shadowItem.viewState.background
    overlay: shadowMap.shadowItem.effect.inScene.overlay.node
    depthBias: Math.sqrt(shadowMap.shadowItem.effect.inScene.overlay.sorting.x)
    role: S3dModelProxies.Receiver
    blankMaterial: BlankMaterial {}
    solidMaterial: ReceiverMaterial {
        shadowMap: root.shadowMap
        throughItems: root.throughItems
    }
    alphaMaterial: CutOutReceiver {
        shadowMap: root.shadowMap
        throughItems: root.throughItems
    }
}
