// A text field in a well, with a magnifying glass.
import QtQuick
import QtQuick.Controls.Basic
import Shadows3D

TextField {
    id: field

    required property Theme theme
    // The query is the text in lower case, with no spaces round it.
    readonly property string query: text.trim().toLowerCase()

    implicitHeight: 36
    leftPadding: 36
    rightPadding: 14
    verticalAlignment: TextInput.AlignVCenter
    font.pixelSize: 14
    color: theme.text
    placeholderTextColor: theme.faint
    selectionColor: theme.accent
    selectedTextColor: "white"
    inputMethodHints: Qt.ImhNoAutoUppercase | Qt.ImhNoPredictiveText
    Accessible.name: placeholderText
    background: Rectangle {
        radius: height / 2
        color: field.theme.sunken
        border { color: field.theme.accent; width: field.activeFocus ? 2 : 0 }

        BoxShadow { css: field.theme.shadow("well") }
        Rectangle {
            x: 13
            y: 11
            width: 12
            height: 12
            radius: 6
            color: "transparent"
            border { color: field.theme.faint; width: 2 }

            Rectangle { x: 8.5; y: 10.5; width: 6; height: 2; radius: 1; rotation: 45; color: field.theme.faint }
        }
    }
}
