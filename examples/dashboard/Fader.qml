import QtQuick
import QtQuick.Controls.Basic

Slider {
    id: fader

    property color color: "#ff7a45"

    implicitHeight: 32
    padding: 0
    background: Rectangle {
        y: (fader.height - height) / 2
        height: 8
        radius: 4
        color: Qt.alpha(fader.color, 0.25)

        Rectangle { width: fader.handle.x + 12; height: 8; radius: 4; color: fader.color }
    }
    handle: Rectangle {
        x: fader.visualPosition * (fader.width - width)
        y: (fader.height - height) / 2
        width: 24
        height: 24
        radius: 12
        border { color: fader.color; width: fader.visualFocus ? 8 : 5 }
    }
}
