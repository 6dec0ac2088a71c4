pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic

// A row of colours to pick from.
Column {
    id: swatches

    property alias text: label.text
    property alias colors: repeater.model
    property color current

    signal picked(color value)

    spacing: 4

    Label { id: label }

    Row {
        spacing: 6

        Repeater {
            id: repeater

            AbstractButton {
                id: button

                required property color modelData

                width: 34
                height: 26
                Accessible.name: modelData.toString()
                background: Rectangle {
                    color: button.modelData
                    radius: 4
                    border.color: "#2b1b3d"
                    border.width: button.visualFocus || Qt.colorEqual(swatches.current, button.modelData) ? 3 : 1
                }
                onClicked: swatches.picked(modelData)
            }
        }
    }
}
