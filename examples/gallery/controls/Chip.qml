import QtQuick
import QtQuick.Controls.Basic

Button {
    id: chip

    padding: 8
    horizontalPadding: 14
    background: Rectangle {
        radius: height / 2
        color: chip.highlighted ? chip.palette.dark : chip.hovered ? chip.palette.mid : chip.palette.button
        border { color: chip.palette.highlight; width: chip.visualFocus ? 2 : 0 }
    }
}
