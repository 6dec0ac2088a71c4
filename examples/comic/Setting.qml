import QtQuick
import QtQuick.Controls.Basic

// A slider for the number `name` of `target`. It shows only if the target has one.
Column {
    id: setting

    required property QtObject target
    required property string name
    property alias text: label.text
    property alias from: slider.from
    property alias to: slider.to
    readonly property real value: target?.[name] ?? NaN

    visible: !isNaN(value)
    width: parent.width

    Label {
        id: label
        width: parent.width

        Label {
            anchors.right: parent.right
            text: setting.value.toLocaleString(Qt.locale(), "f", slider.to > 20 ? 0 : 2)
        }
    }

    Slider {
        id: slider
        width: parent.width
        height: 32
        value: setting.visible ? setting.value : 0
        Accessible.name: label.text
        onMoved: setting.target[setting.name] = value
    }
}
