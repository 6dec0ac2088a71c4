// A fox on its round, in a plain View3D with Qt's own materials. Three lines make a comic panel of it.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick3D
import Shadows3D
import "fox"

Rectangle {
    id: root

    property alias comic: comparison.checked
    property alias running: clock.running
    property real seconds: 0

    width: 1000
    height: 620
    gradient: Gradient {
        GradientStop { position: 0; color: "#4aa8f0" }
        GradientStop { position: 0.75; color: "#c8f0fa" }
    }

    View3D {
        anchors.fill: parent
        camera: eye
        environment: SceneEnvironment { antialiasingMode: SceneEnvironment.MSAA }

        ToonStyle { active: root.comic; material: cel }
        Outline3D { visible: root.comic; color: "#2b1a34" }
        CastShadow3D { visible: root.comic; softness: 0 }

        ToonMaterial {
            id: cel

            shadeMode: ToonMaterial.Multiply
            shadowColor: "#b4a0dc"
            threshold: 0.1
            feather: 0
        }

        Node {
            y: 88
            eulerRotation: Qt.vector3d(-11, 24 + 4 * Math.sin(root.seconds / 3), 0)

            PerspectiveCamera { id: eye; x: 25; z: 420; fieldOfView: 40; clipNear: 50; clipFar: 5000 }
        }

        DirectionalLight { eulerRotation: Qt.vector3d(-40, 55, 0); ambientColor: "#777777" }

        Fox { y: 2; stride: root.seconds / 0.64 }
        Planet { y: -620; eulerRotation.z: 19 * root.seconds; seconds: root.seconds }

        Repeater3D {
            model: [[-1350, 60, -900, 1.5], [-560, 260, -1500, 1.3], [200, 170, -1800, 1.7]]

            Model {
                required property var modelData

                source: "props/cloud.mesh"
                position: Qt.vector3d(modelData[0] + 40 * Math.sin(root.seconds / 4 + modelData[1]), modelData[1], modelData[2])
                eulerRotation.y: 25
                scale: Qt.vector3d(modelData[3], modelData[3], modelData[3])
                castsShadows: false
                materials: PrincipledMaterial { emissiveFactor: Qt.vector3d(0.2, 0.3, 0.3); roughness: 1 }
            }
        }
    }

    FrameAnimation {
        id: clock

        running: true
        onTriggered: root.seconds += Math.min(frameTime, 0.05)
    }

    Rectangle {
        anchors.fill: parent
        color: "transparent"
        border { color: "#fffaf0"; width: 14 }

        Rectangle {
            anchors { fill: parent; margins: 12 }
            color: "transparent"
            border { color: "#2b1a34"; width: 4 }

            Label {
                text: qsTr("One letter left, and a whole planet to go…")
                color: "#2b1a34"
                font { pixelSize: 17; bold: true; italic: true }
                padding: 14
                background: Rectangle { color: "#ffe27a"; border { color: "#2b1a34"; width: 4 } }
            }

            Switch {
                id: comparison

                anchors { right: parent.right; bottom: parent.bottom }
                text: qsTr("Cel shading")
                checked: true
                font { pixelSize: 15; bold: true }
                padding: 12
                background: Rectangle { color: "#fffaf0"; border { color: "#2b1a34"; width: 4 } }
            }
        }
    }
}
