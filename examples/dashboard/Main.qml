// A home panel of tilted cards. Each is a layer of ordinary Qt Quick Controls: see Card.qml.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick3D
import Shadows3D

Rectangle {
    id: panel

    width: 1000
    height: 640
    gradient: Gradient {
        GradientStop { position: 0; color: "#e2e6f6" }
        GradientStop { position: 1; color: "#f7e9e2" }
    }

    ShadowView {
        anchors.fill: parent
        environment: SceneEnvironment {
            backgroundMode: SceneEnvironment.Transparent
            antialiasingMode: SceneEnvironment.MSAA
        }

        // Steps back until the board fits.
        PerspectiveCamera {
            z: 1240 * Math.max(1, 1.56 * panel.height / Math.max(1, panel.width))
            fieldOfView: 30
        }

        Node {
            eulerRotation: Qt.vector3d(-16, 12, 4)
            pivot: Qt.vector3d(414, -300, 0)

            Item {
                Text { text: qsTr("Good evening"); color: "#1f2547"; font { pixelSize: 42; bold: true; letterSpacing: -1 } }
                Text {
                    y: 56
                    text: lock.checked ? qsTr("The house is locked and warm.") : qsTr("The front door is unlocked.")
                    color: "#5c6285"
                    font.pixelSize: 18
                }
            }

            Card {
                area: Qt.rect(0, 110, 290, 420)
                title: qsTr("Heating")
                titleColor: "#a9b0d8"
                color: "#1f2547"

                Thermostat { id: thermostat; y: 20; width: parent.width; height: width }
                Row {
                    anchors.bottom: parent.bottom
                    spacing: 10

                    Repeater {
                        model: [{ name: qsTr("Eco"), degrees: 18 }, { name: qsTr("Comfort"), degrees: 22.5 }]

                        Button {
                            id: mode

                            required property var modelData

                            width: 116
                            height: 46
                            text: modelData.name
                            font.pixelSize: 16
                            palette.buttonText: "white"
                            background: Rectangle {
                                radius: 23
                                color: thermostat.value === mode.modelData.degrees ? "#f0602f" : "#353c68"
                                border { color: "white"; width: mode.visualFocus ? 2 : 0 }
                            }
                            onClicked: thermostat.value = modelData.degrees
                        }
                    }
                }
            }

            Card {
                area: Qt.rect(314, 110, 290, 250)
                title: qsTr("Lights")

                Column {
                    width: parent.width
                    spacing: 3

                    Toggle { width: parent.width; text: qsTr("Living room"); checked: true }
                    Toggle { width: parent.width; text: qsTr("Kitchen"); checked: true }
                    Toggle { width: parent.width; text: qsTr("Garden") }
                }
                Fader { anchors.bottom: parent.bottom; width: parent.width; value: 0.7; Accessible.name: qsTr("Brightness") }
            }

            Card {
                area: Qt.rect(314, 384, 290, 146)
                title: qsTr("Front door")

                Text {
                    text: lock.checked ? qsTr("Locked") : qsTr("Open")
                    color: "#1f2547"
                    font { pixelSize: 28; bold: true }
                }
                Toggle {
                    id: lock

                    y: 36
                    width: parent.width
                    text: qsTr("Night lock")
                    checked: true
                }
            }

            Card {
                area: Qt.rect(628, 110, 252, 176)
                title: qsTr("Radio")
                titleColor: "#ffe9df"
                color: "#f0602f"
                shade: "#b02c00"

                Text {
                    text: qsTr("%1 FM").arg(tuner.value.toLocaleString(Qt.locale(), "f", 1))
                    color: "white"
                    font { pixelSize: 34; bold: true }
                }
                Fader {
                    id: tuner

                    anchors.bottom: parent.bottom
                    width: parent.width
                    from: 88; to: 108; value: 96.4; stepSize: 0.1
                    color: "#ffe2b0"
                    Accessible.name: qsTr("Frequency")
                }
            }

            Card {
                area: Qt.rect(628, 310, 252, 220)
                title: qsTr("Solar today")

                Text { text: qsTr("%1 kWh").arg(18); color: "#1f2547"; font { pixelSize: 34; bold: true } }
                Repeater {
                    model: [10, 22, 42, 64, 82, 74, 56, 34, 16]

                    Rectangle {
                        required property int index
                        required property int modelData

                        x: index * 23.5
                        y: 142 - height
                        width: 16
                        height: modelData
                        radius: 5
                        color: bar.hovered ? "#1f2547" : "#2fb5a8"

                        HoverHandler { id: bar }
                    }
                }
            }
        }
    }
}
