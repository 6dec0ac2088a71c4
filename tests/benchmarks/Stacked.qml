// MultiEffect is there from Qt 6.5.
import QtQuick
import QtQuick.Effects
import QtQuick3D

// What one would build by hand: the sign in a second View3D, under a MultiEffect.
Item {
    id: root

    property int step: 0
    property bool backgroundMoves: false
    property bool cameraMoves: false

    View3D {
        anchors.fill: parent
        environment: SceneEnvironment {
            antialiasingMode: SceneEnvironment.MSAA
        }

        Backdrop {
            id: backdrop

            step: root.backgroundMoves ? root.step : 0
            cameraStep: root.cameraMoves ? root.step : 0
        }
    }

    View3D {
        anchors.fill: parent
        environment: SceneEnvironment {
            antialiasingMode: SceneEnvironment.MSAA
        }
        layer.enabled: true
        layer.effect: MultiEffect {
            shadowEnabled: true
            shadowBlur: 0
            shadowColor: "#a0000000"
            shadowHorizontalOffset: 14
            shadowVerticalOffset: 9
            autoPaddingEnabled: false
        }

        PerspectiveCamera {
            position: backdrop.cameraPosition
        }

        DirectionalLight {
            eulerRotation: Qt.vector3d(-15, -20, 0)
        }

        Sign {
            step: root.step
        }
    }
}
