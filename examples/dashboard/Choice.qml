// One of a few options.
import QtQuick
import QtQuick.Controls.Basic
import Shadows3D

Button {
    id: choice

    required property Theme theme

    implicitHeight: 40
    font { pixelSize: 14; bold: highlighted }
    palette { buttonText: theme.text; brightText: "white" }
    background: Rectangle {
        radius: height / 2
        color: choice.highlighted ? choice.theme.accent : choice.theme.surface
        border { color: choice.theme.text; width: choice.visualFocus ? 2 : 0 }

        BoxShadow {
            css: choice.theme.shadow(choice.down ? "well" : choice.highlighted ? "glow" : choice.hovered ? "lifted" : "row")
            transitionDuration: choice.theme.duration
        }
    }
}
