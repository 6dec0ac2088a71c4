import QtQuick

Window {
    required property string example
    readonly property bool loaded: loader.status === Loader.Ready
    // An example with a property `ready` can put off its picture.
    readonly property bool ready: loader.item?.ready ?? true

    // The window starts at the example's size, and the example then follows the window.
    function load(properties) {
        loader.setSource("../" + example + "/Main.qml", properties)
        width = loader.width
        height = loader.height
        loader.anchors.fill = contentItem
    }

    title: qsTr("Shadows3D example: %1").arg(example)

    Loader {
        id: loader
        focus: true
    }
}
