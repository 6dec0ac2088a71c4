// A page for each shadow, material and fill, and a way into the other examples.
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Dialogs
import QtQuick.Layouts
import "controls"
import "pages"

Pane {
    id: gallery

    property alias currentIndex: sidebar.currentIndex
    readonly property alias entries: sidebar.entries
    readonly property TypePage page: content.item as TypePage
    readonly property ModelFile modelFile: ModelFile {}

    width: 1280
    height: 780
    padding: 0
    font.pixelSize: 13
    palette {
        window: "#f7f5f1"; windowText: "#1f2547"; text: "#1f2547"; placeholderText: "#6b7190"
        button: "#eeedf2"; buttonText: "#1f2547"; mid: "#d9d9e3"; dark: "#1f2547"; light: "#eeedf2"; midlight: "#d9d9e3"
        highlight: "#e0502c"; highlightedText: "#1f2547"
    }

    Pane {
        id: menu

        width: 212
        height: parent.height
        palette {
            window: "#1f2547"; windowText: "#fff4de"; text: "#dcdff2"; placeholderText: "#9098c4"
            button: "#353c68"; buttonText: "white"; mid: "#4a5285"; highlightedText: "white"
        }

        ColumnLayout {
            anchors.fill: parent
            spacing: 6

            Label { text: "Shadows3D"; font { pixelSize: 21; bold: true } leftPadding: 12; topPadding: 12 }
            Sidebar { id: sidebar; focus: true; Layout.fillWidth: true; Layout.fillHeight: true }
            Chip {
                readonly property bool custom: String(gallery.modelFile.source) !== ""

                text: custom ? qsTr("Remove your model") : qsTr("Load a glTF model…")
                Layout.fillWidth: true
                onClicked: custom ? gallery.modelFile.source = "" : chooser.open()
            }
        }
    }

    Loader {
        id: content

        anchors { fill: parent; leftMargin: menu.width }
        source: sidebar.file
        clip: true
    }
    Binding { target: gallery.page; property: "model"; value: gallery.modelFile.source }

    DropArea {
        anchors.fill: parent
        onDropped: drop => drop.hasUrls && gallery.modelFile.open(drop.urls[0])
    }

    FileDialog {
        id: chooser

        parentWindow: gallery.Window.window
        title: qsTr("Load a glTF model")
        nameFilters: [qsTr("glTF models (*.gltf *.glb)")]
        onAccepted: gallery.modelFile.open(selectedFile)
    }

    Pane {
        anchors { horizontalCenter: content.horizontalCenter; top: parent.top; topMargin: 20 }
        width: Math.min(640, content.width - 40)
        visible: gallery.modelFile.fault !== ""
        padding: 16
        background: Rectangle { radius: 14; color: "#a8281e" }

        RowLayout {
            width: parent.width
            spacing: 16

            Label {
                objectName: "message"
                text: gallery.modelFile.fault
                textFormat: Text.PlainText
                color: "white"
                wrapMode: Text.Wrap
                Layout.fillWidth: true
            }
            Chip { text: qsTr("Close"); onClicked: gallery.modelFile.fault = "" }
        }
    }
}
