import QtQuick

// The snippet goes in a translucent, rounded Rectangle over three bars.
Rectangle {
    default property alias snippet: panel.data

    color: "#fbf0d5"
    children: [
        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: 16

            Repeater {
                model: ["#5a4a8a", "#e8452c", "#35b5b0"]

                Rectangle {
                    required property color modelData

                    width: 20
                    height: 120
                    color: modelData
                }
            }
        },
        Rectangle {
            id: panel

            anchors.centerIn: parent
            width: 124
            height: 56
            radius: 16
            color: "#30ffffff"
            border.color: "#a0ffffff"
        }
    ]
}
