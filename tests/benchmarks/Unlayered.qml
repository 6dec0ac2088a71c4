import QtQuick3D
import Shadows3D

ShadowView {
    id: root

    property int step: 0
    property bool backgroundMoves: false
    property bool cameraMoves: false

    environment: SceneEnvironment {
        antialiasingMode: SceneEnvironment.MSAA
    }

    Backdrop {
        step: root.backgroundMoves ? root.step : 0
        cameraStep: root.cameraMoves ? root.step : 0
    }

    Sign {
        step: root.step
    }
}
