import QtQuick
import QtQuick.Controls.Basic

Rectangle {
    id: pane

    property alias code: listing.text

    radius: 14
    color: "#1f2547"

    ScrollView {
        anchors { fill: parent; margins: 10 }

        TextArea {
            id: listing

            readOnly: true
            selectByMouse: true
            textFormat: TextEdit.PlainText
            color: "#f6ecd9"
            font { family: ({ windows: "Consolas", osx: "Menlo" })[Qt.platform.os] ?? "monospace"; pixelSize: 12 }
        }
    }

    Chip {
        objectName: "copy"
        anchors { top: parent.top; right: parent.right; margins: 12 }
        text: copied.running ? qsTr("Copied") : qsTr("Copy QML")
        onClicked: {
            listing.selectAll();
            listing.copy();
            listing.deselect();
            copied.restart();
        }
    }

    Timer { id: copied; interval: 1500 }
}
