// A home's control screen: panes of glass (Panel.qml) over a 3D scene, with every shadow bound from Theme.qml.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick3D
import Shadows3D

ShadowView {
    id: home

    property alias dark: tokens.dark
    property real yaw: 24
    readonly property real zoom: Math.max(0.01, Math.min(width / 1000, height / 640))

    width: 1000
    height: 640
    camera: eye
    environment: SceneEnvironment {
        backgroundMode: SceneEnvironment.Color
        clearColor: "#10142a"
        antialiasingMode: SceneEnvironment.MSAA
    }

    Theme { id: tokens }
    ListModel {
        id: devices

        ListElement { name: qsTr("Porch light"); watts: 9; on: true }
        ListElement { name: qsTr("Garden"); watts: 24; on: true }
        ListElement { name: qsTr("Living room"); watts: 36; on: true }
        ListElement { name: qsTr("Kitchen"); watts: 28; on: false }
        ListElement { name: qsTr("Heat pump"); watts: 820; on: true }
        ListElement { name: qsTr("Car charger"); watts: 7400; on: false }
        ListElement { name: qsTr("Dishwasher"); watts: 1200; on: false }
        ListElement { name: qsTr("Sprinklers"); watts: 60; on: false }
        ListElement { name: qsTr("Radio"); watts: 12; on: true }
    }

    Garden {
        night: tokens.dark
        porchLit: devices.get(0).on
        pathLit: devices.get(1).on
    }
    // Drag the garden to walk round it.
    Item {
        anchors.fill: parent
        z: -1

        DragHandler {
            property real start

            target: null
            grabPermissions: PointerHandler.ApprovesTakeOverByAnything
            onActiveChanged: start = home.yaw
            onTranslationChanged: if (active) home.yaw = start - translation.x / 5
        }
    }

    Node {
        y: 70
        z: 90
        eulerRotation: Qt.vector3d(-27, home.yaw, 0)

        PerspectiveCamera {
            id: eye

            z: 1900
            fieldOfView: 30
            clipNear: 100
            clipFar: 9000
        }
    }

    // The panels are laid out for 1000 × 640, and grow with the window.
    Item {
        x: 24 * home.zoom
        y: x
        width: home.width / home.zoom - 48
        height: home.height / home.zoom - 48
        scale: home.zoom
        transformOrigin: Item.TopLeft

        Panel {
            width: 240
            height: 210
            theme: tokens
            scene: home.scene
            title: qsTr("Home")

            Text {
                x: 22
                text: tokens.dark ? qsTr("Good evening") : qsTr("Good morning")
                color: tokens.text
                font { pixelSize: 23; bold: true }

                ItemShadow { css: tokens.shadow("label"); transitionDuration: tokens.duration }
            }
            Row {
                x: 20
                y: 50
                spacing: 10

                Choice { width: 95; theme: tokens; text: qsTr("Day"); highlighted: !tokens.dark; onClicked: tokens.dark = false }
                Choice { width: 95; theme: tokens; text: qsTr("Night"); highlighted: tokens.dark; onClicked: tokens.dark = true }
            }
            Choice { x: 20; y: 100; width: 200; theme: tokens; text: qsTr("Leave home"); onClicked: away.open() }
        }

        Panel {
            anchors.bottom: parent.bottom
            width: 240
            height: 306
            theme: tokens
            scene: home.scene
            title: qsTr("Heating")

            Thermostat { id: thermostat; x: 22; y: 4; width: 196; height: 196; theme: tokens }
            Row {
                x: 20
                y: 194
                spacing: 10

                Choice { width: 95; theme: tokens; text: qsTr("Eco"); highlighted: thermostat.value === 18; onClicked: thermostat.value = 18 }
                Choice { width: 95; theme: tokens; text: qsTr("Comfort"); highlighted: thermostat.value === 22.5; onClicked: thermostat.value = 22.5 }
            }
        }

        Panel {
            anchors { top: parent.top; right: parent.right; bottom: solar.top; bottomMargin: 16 }
            width: 250
            theme: tokens
            scene: home.scene
            title: qsTr("Devices")

            SearchBox { id: search; x: 16; width: parent.width - 32; theme: tokens; placeholderText: qsTr("Search") }
            Flickable {
                anchors { fill: parent; topMargin: search.height + 4; bottomMargin: 14 }
                topMargin: 6
                bottomMargin: 14
                contentHeight: rows.height
                clip: true
                ScrollIndicator.vertical: ScrollIndicator {}

                Column {
                    id: rows

                    x: search.x
                    spacing: 8

                    Repeater {
                        model: devices

                        DeviceRow { width: search.width; z: 1 + lift; visible: model.name.toLowerCase().includes(search.query); theme: tokens }
                    }
                }
            }
            Text {
                objectName: "note"
                x: 22
                y: search.height + 28
                width: parent.width - 44
                visible: rows.height === 0
                text: qsTr("No device matches.")
                color: tokens.faint
                font.pixelSize: 14
                horizontalAlignment: Text.AlignHCenter
                wrapMode: Text.Wrap
            }
        }

        Panel {
            id: solar

            anchors { right: parent.right; bottom: parent.bottom }
            width: 250
            height: 132
            theme: tokens
            scene: home.scene
            title: qsTr("Solar today")

            Text { x: 22; y: 40; text: qsTr("%1 kWh").arg(18); color: tokens.text; font { pixelSize: 23; bold: true } }
            Repeater {
                model: [10, 20, 36, 54, 66, 58, 40, 22]

                Rectangle {
                    required property int index
                    required property int modelData

                    x: 134 + index * 12
                    y: 66 - height
                    width: 8
                    height: modelData
                    radius: 4
                    color: index === 4 ? tokens.accent : Qt.alpha(tokens.text, 0.3)
                }
            }
        }
    }

    AwayDialog {
        id: away

        objectName: "away"
        theme: tokens
        onAccepted: {
            for (let i = 0; i < devices.count; ++i)
                devices.setProperty(i, "on", false);
        }
    }
}
