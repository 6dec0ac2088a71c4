import QtQuick
import QtQuick.Controls.Basic

TextField {
    id: field

    implicitHeight: 26
    padding: 5
    leftPadding: 5
    selectByMouse: true
    background: Rectangle {
        radius: 6
        color: field.palette.button
        border { color: field.palette.highlight; width: field.activeFocus ? 1 : 0 }
    }
}
