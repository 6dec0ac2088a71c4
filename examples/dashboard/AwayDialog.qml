// A frosted dialog that fades in.
import QtQuick
import QtQuick.Controls.Basic
import Shadows3D

Dialog {
    id: dialog

    required property Theme theme

    anchors.centerIn: parent
    width: 360
    padding: 28
    modal: true
    enter: Transition { NumberAnimation { property: "opacity"; from: 0; to: 1; duration: dialog.theme.duration } }
    exit: Transition { NumberAnimation { property: "opacity"; to: 0; duration: dialog.theme.duration } }
    background: Rectangle {
        radius: 28
        color: dialog.theme.glass

        BackdropBlur { css: "blur(18px) saturate(140%)" }
        BoxShadow { css: `${dialog.theme.shadow("raised")}, ${dialog.theme.shadow("rim")}` }
    }
    contentItem: Column {
        spacing: 22

        Text {
            width: parent.width
            text: qsTr("Switch all devices off?")
            color: dialog.theme.text
            font { pixelSize: 21; bold: true }
            wrapMode: Text.Wrap

            ItemShadow { css: dialog.theme.shadow("label") }
        }
        Row {
            spacing: 10

            Choice { width: 147; theme: dialog.theme; text: qsTr("Cancel"); onClicked: dialog.reject() }
            Choice { width: 147; theme: dialog.theme; text: qsTr("Switch off"); highlighted: true; onClicked: dialog.accept() }
        }
    }
}
