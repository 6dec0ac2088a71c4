// A product among props, in a plain View3D. Two lines give it its shadows; a switch shows Qt's shadow map instead.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick3D
import QtQuick3D.Helpers
import Shadows3D
import "scooter"

Item {
    id: root

    property color paint: "#e8553a"
    property alias shadowMap: comparison.checked
    property alias orbiting: turning.running

    width: 1000
    height: 640

    Behavior on paint { ColorAnimation { duration: 250 } }

    View3D {
        id: view

        anchors.fill: parent
        camera: camera
        environment: SceneEnvironment {
            backgroundMode: SceneEnvironment.Color
            clearColor: "#f3e9da"
            antialiasingMode: SceneEnvironment.MSAA
        }
        // Glow and grading came with Qt 6.5, as did the property that is tested here.
        Component.onCompleted: {
            if (!("fog" in environment))
                return;
            environment = Qt.createQmlObject(`import QtQuick3D; import QtQuick3D.Helpers
                ExtendedSceneEnvironment {
                    backgroundMode: SceneEnvironment.Color; clearColor: "#f3e9da"; antialiasingMode: SceneEnvironment.MSAA
                    glowEnabled: true; glowIntensity: 0.25; glowHDRMinimumValue: 1.5; glowLevel: 7
                    glowBlendMode: ExtendedSceneEnvironment.Additive
                    colorAdjustmentsEnabled: true; adjustmentBrightness: 1; adjustmentContrast: 1.04; adjustmentSaturation: 1.08
                }`, view) as SceneEnvironment;
        }

        Node {
            id: orbit

            y: 40
            eulerRotation: Qt.vector3d(-24, 28, 0)

            PerspectiveCamera { id: camera; z: 520; fieldOfView: 32; clipNear: 20; clipFar: 20000 }
            DirectionalLight { eulerRotation.x: 12; brightness: 0.5 }
        }

        DirectionalLight {
            eulerRotation: Qt.vector3d(-47, -125, 0)
            color: "#fff3e0"
            ambientColor: "#84828e"
            brightness: 0.85
            castsShadow: root.shadowMap
            shadowMapQuality: Light.ShadowMapQualityVeryHigh
            // Qt 6.8 gave these two other units.
            shadowFactor: "pcfFactor" in this ? 75 : 20
            shadowBias: "pcfFactor" in this ? 10 : 0.001

            CastShadow3D { visible: !root.shadowMap; color: "#a59cc6"; blendMode: CastShadow3D.Multiply; softness: 0.03 }
        }

        Courtyard {}

        Scooter {
            paint: root.paint

            ContactShadow3D { visible: !root.shadowMap; color: "#d0281c30"; range: 70 }
        }
    }

    OrbitCameraController {
        id: controller

        anchors.fill: parent
        origin: orbit
        camera: camera
    }

    FrameAnimation {
        id: turning

        running: true
        onTriggered: if (!controller.inputsNeedProcessing) orbit.eulerRotation.y -= 6 * Math.min(frameTime, 0.05)
    }

    Rectangle {
        anchors { horizontalCenter: parent.horizontalCenter; bottom: parent.bottom; bottomMargin: 20 }
        width: controls.width + 32
        height: 56
        radius: 28
        color: "#fffaf2"

        Row {
            id: controls

            anchors.centerIn: parent
            spacing: 6

            Repeater {
                model: [
                    { name: qsTr("Tomato"), color: "#e8553a" },
                    { name: qsTr("Lagoon"), color: "#3fb5a8" },
                    { name: qsTr("Cornflower"), color: "#6484e8" }
                ]

                RadioButton {
                    id: swatch

                    required property var modelData
                    required property int index

                    text: modelData.name
                    checked: index === 0
                    padding: 6
                    indicator: null
                    contentItem: Rectangle { implicitWidth: 28; implicitHeight: 28; radius: 14; color: swatch.modelData.color }
                    background: Rectangle {
                        visible: swatch.checked || swatch.visualFocus
                        radius: width / 2
                        color: "transparent"
                        border { color: "#23283a"; width: 2 }
                    }
                    onClicked: root.paint = modelData.color
                }
            }

            Switch {
                id: comparison

                text: qsTr("Qt's shadow map")
                leftPadding: 18
                font.pixelSize: 15
            }
        }
    }
}
