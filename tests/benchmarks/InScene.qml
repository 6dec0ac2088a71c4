import QtQuick
import QtQuick3D
import Shadows3D

// The scene of Plain.qml, with a shadow in the scene.
View3D {
    id: root

    property int step: 0
    property bool backgroundMoves: false
    property bool cameraMoves: false
    property bool cast: false
    property real softness: 0.1
    property bool drop: false
    property real outline: 0
    property bool toon: false

    environment: SceneEnvironment {
        antialiasingMode: SceneEnvironment.MSAA
    }

    Backdrop {
        step: root.backgroundMoves ? root.step : 0
        cameraStep: root.cameraMoves ? root.step : 0
    }

    Loader3D {
        active: root.cast
        sourceComponent: CastShadow3D {
            color: "#a0000000"
            softness: root.softness // qmllint disable unqualified
        }
    }

    ToonStyle {
        active: root.toon
    }

    Node {
        Loader3D {
            active: root.outline > 0
            sourceComponent: Outline3D {
                width: root.outline // qmllint disable unqualified
            }
        }

        Loader3D {
            active: root.drop
            sourceComponent: DropShadow3D {
                color: "#a0000000"
                horizontalOffset: 14
                verticalOffset: 9
                blur: 0
            }
        }

        Sign {
            step: root.step
        }
    }
}
