import QtQuick
import QtQuick3D
import Shadows3D

ShadowView {
    id: root

    property int step: 0
    property bool backgroundMoves: false
    property bool cameraMoves: false
    property bool cast: false
    property real blur: 0

    environment: SceneEnvironment {
        antialiasingMode: SceneEnvironment.MSAA
    }

    Backdrop {
        step: root.backgroundMoves ? root.step : 0
        cameraStep: root.cameraMoves ? root.step : 0
    }

    ShadowLayer {
        DropShadow3D {
            visible: !root.cast
            color: "#a0000000"
            horizontalOffset: 14
            verticalOffset: 9
            blur: root.blur
            clipToScene: true
        }

        CastShadow3D {
            visible: root.cast
            color: "#a0000000"
        }

        Sign {
            step: root.step
        }
    }
}
