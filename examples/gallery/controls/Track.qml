import QtQuick
import QtQuick.Controls.Basic

Slider {
    id: slider

    implicitWidth: 80
    implicitHeight: 26
    padding: 0
    background: Rectangle {
        y: (slider.height - height) / 2
        height: 4
        radius: 2
        color: slider.palette.mid

        Rectangle { width: slider.handle.x + 7; height: 4; radius: 2; color: slider.palette.highlight }
    }
    handle: Rectangle {
        x: slider.visualPosition * (slider.width - width)
        y: (slider.height - height) / 2
        width: 14
        height: 14
        radius: 7
        border { color: slider.palette.highlight; width: slider.visualFocus ? 5 : 3 }
    }
}
