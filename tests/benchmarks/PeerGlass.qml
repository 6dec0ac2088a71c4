import QtQuick
import QtQuick.Effects

// About the same glass as that of Frosted.qml.
MultiEffect {
    property alias behind: picture.sourceItem
    property alias area: picture.sourceRect

    source: picture
    autoPaddingEnabled: false
    blurEnabled: true
    blur: 1
    blurMax: 64
    maskEnabled: true
    maskSource: corners

    ShaderEffectSource {
        id: picture

        anchors.fill: parent
        visible: false
    }

    Rectangle {
        id: corners

        anchors.fill: parent
        radius: 24
        visible: false
        layer.enabled: true
    }
}
