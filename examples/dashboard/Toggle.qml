import QtQuick
import QtQuick.Controls.Basic
import Shadows3D

Switch {
    id: toggle

    required property Theme theme

    implicitWidth: 44
    implicitHeight: 26
    contentItem: null
    indicator: Rectangle {
        width: toggle.width
        height: toggle.height
        radius: height / 2
        color: toggle.checked ? toggle.theme.accent : toggle.theme.sunken
        border { color: toggle.theme.text; width: toggle.visualFocus ? 2 : 0 }

        BoxShadow { css: toggle.theme.shadow("well") }
        Rectangle {
            x: 3 + 18 * toggle.visualPosition
            y: 3
            width: 20
            height: 20
            radius: 10

            Behavior on x { NumberAnimation { duration: 120 } }
            BoxShadow { css: toggle.theme.shadow("knob") }
        }
    }
}
