import QtQuick
import QtQuick.Controls.Basic

Switch {
    id: toggle

    implicitHeight: 40
    padding: 0
    contentItem: Text {
        text: toggle.text
        color: "#1f2547"
        font.pixelSize: 17
        verticalAlignment: Text.AlignVCenter
    }
    indicator: Rectangle {
        x: toggle.width - width
        y: (toggle.height - height) / 2
        width: 50
        height: 28
        radius: 14
        color: toggle.checked ? "#ff7a45" : "#d5d9e8"
        border { color: "#1f2547"; width: toggle.visualFocus ? 2 : 0 }

        Rectangle {
            x: 3 + 22 * toggle.visualPosition
            y: 3
            width: 22
            height: 22
            radius: 11

            Behavior on x { NumberAnimation { duration: 120 } }
        }
    }
}
