// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// A cast shadow on the ToonMaterials that receive it, as the user's camera sees them: see module/inscene/castmask.h.
ProxyView {
    id: root

    property ShadowMap shadowMap

    viewState: shadowMap.shadowItem.viewState
    sceneContent: viewState.background
    selection: shadowMap.pass.maskReceivers
    step: S3dDrawOrder.CastMasks
    followsCamera: true
    density: (viewState.view as View3D).environment?.antialiasingMode === SceneEnvironment.SSAA ? 1.5 : 1
    role: S3dModelProxies.MaskReceiver
    mask: shadowMap.pass.mask
    solidMaterial: ReceiverMaterial {
        shadowMap: root.shadowMap
        s3dMasking: true
    }
    alphaMaterial: CutOutReceiver {
        shadowMap: root.shadowMap
        s3dMasking: true
    }
}
