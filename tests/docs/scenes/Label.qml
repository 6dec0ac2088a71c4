import QtQuick

// The snippet goes in a Text on a plain page.
Rectangle {
    default property alias snippet: label.data

    color: "#fbf0d5"
    children: Text {
        id: label

        anchors.centerIn: parent
        text: "Play"
        color: "#2b3a55"
        font { pixelSize: 48; bold: true }
    }
}
