import QtQuick

Window {
    id: window

    required property string example
    readonly property bool loaded: loader.status === Loader.Ready

    title: qsTr("Shadows3D example: %1").arg(example)

    // The window starts at the example's size, and the example then follows the window.
    Component.onCompleted: {
        width = loader.width
        height = loader.height
        loader.anchors.fill = contentItem
    }

    Loader {
        id: loader
        source: "../" + window.example + "/Main.qml"
        focus: true
    }
}
