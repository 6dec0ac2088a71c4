// A shop page in plain Qt Quick, under a transparent view. There is no floor: the contact shadow falls on the page.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick3D
import Shadows3D

Rectangle {
    id: page

    property color finish: "#ee5a36"
    // The clock's height above the page's floor, in units, and how much it is squashed.
    property real lift
    property real squash

    width: 1000
    height: 640
    color: "#faf4ea"

    Behavior on finish { ColorAnimation { duration: 250 } }

    SequentialAnimation {
        running: hopping.checked
        loops: Animation.Infinite
        alwaysRunToEnd: true

        PauseAnimation { duration: 700 }
        NumberAnimation { target: page; property: "squash"; to: 0.12; duration: 200; easing.type: Easing.OutQuad }
        NumberAnimation { target: page; property: "squash"; to: -0.04; duration: 80 }
        NumberAnimation { target: page; property: "lift"; to: 75; duration: 380; easing.type: Easing.OutQuad }
        NumberAnimation { target: page; property: "lift"; to: 0; duration: 340; easing.type: Easing.InQuad }
        NumberAnimation { target: page; property: "squash"; to: 0.1; duration: 70 }
        NumberAnimation { target: page; property: "squash"; to: 0; duration: 500; easing.type: Easing.OutElastic }
    }

    Rectangle {
        anchors.fill: view
        anchors.margins: 28
        radius: 28
        color: Qt.tint("#f6ead8", Qt.alpha(page.finish, 0.16))
    }

    Text {
        x: 64
        y: 48
        text: qsTr("EARLY BIRD")
        color: "#23283a"
        font { pixelSize: 15; bold: true; letterSpacing: 3 }
    }

    Column {
        x: 64
        anchors.verticalCenter: parent.verticalCenter
        width: view.x - x - 8
        spacing: 24

        Text {
            width: parent.width
            text: qsTr("Up before you are.")
            color: "#23283a"
            font { pixelSize: 54; bold: true; letterSpacing: -2 }
            lineHeight: 0.92
            wrapMode: Text.Wrap
        }
        Text {
            width: parent.width
            text: qsTr("The alarm clock that hops out of reach. Two bells, brass feet and no snooze button.")
            color: "#62657a"
            font.pixelSize: 17
            lineHeight: 1.3
            wrapMode: Text.Wrap
        }
        Row {
            spacing: 8

            Repeater {
                model: [
                    { name: qsTr("Tomato"), color: "#ee5a36" },
                    { name: qsTr("Lagoon"), color: "#1fa59a" },
                    { name: qsTr("Cornflower"), color: "#5577e8" },
                    { name: qsTr("Midnight"), color: "#343a55" }
                ]

                RadioButton {
                    id: swatch

                    required property var modelData
                    required property int index

                    text: modelData.name
                    checked: index === 0
                    padding: 6
                    indicator: null
                    contentItem: Rectangle { implicitWidth: 30; implicitHeight: 30; radius: 15; color: swatch.modelData.color }
                    background: Rectangle {
                        visible: swatch.checked || swatch.visualFocus
                        radius: width / 2
                        color: "transparent"
                        border { color: "#23283a"; width: 2 }
                    }
                    onClicked: page.finish = modelData.color
                }
            }
        }
        Button {
            id: hopping

            text: checked ? qsTr("Stop the alarm") : qsTr("Ring the alarm")
            checkable: true
            checked: true
            padding: 16
            horizontalPadding: 30
            font { pixelSize: 16; bold: true }
            palette { buttonText: "white"; brightText: "white" }
            background: Rectangle { radius: height / 2; color: hopping.hovered || hopping.visualFocus ? "#3d4460" : "#23283a" }
        }
    }

    ShadowView {
        id: view

        anchors.right: parent.right
        width: Math.round(parent.width * 0.56)
        height: parent.height
        environment: SceneEnvironment {
            backgroundMode: SceneEnvironment.Transparent
            antialiasingMode: SceneEnvironment.MSAA
        }

        camera: PerspectiveCamera { position: Qt.vector3d(0, 335, 830); eulerRotation.x: -13; fieldOfView: 31 }
        DirectionalLight { eulerRotation: Qt.vector3d(-40, -35, 0); brightness: 0.85; ambientColor: "#8a8080" }
        DirectionalLight { eulerRotation: Qt.vector3d(10, 70, 0); brightness: 0.3 }

        ShadowLayer {
            ContactShadow3D { color: "#d04a2418"; range: 200; softness: 0.5 }
            AlarmClock {
                y: page.lift
                color: page.finish
                eulerRotation: Qt.vector3d(0, -18 + page.lift / 6, -page.lift / 14)
                scale: Qt.vector3d(1 + page.squash / 2, 1 - page.squash, 1 + page.squash / 2)
            }
        }
    }
}
