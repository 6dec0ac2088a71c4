import QtQuick

// The snippet goes in a rounded Rectangle on a plain page.
Rectangle {
    default property alias snippet: panel.data

    color: "#fbf0d5"
    children: Rectangle {
        id: panel

        anchors.centerIn: parent
        width: 84
        height: 56
        radius: 12
        color: "white"
    }
}
