// A row of the list. It has a shadow of its own, and lifts under the pointer.
import QtQuick
import Shadows3D

Rectangle {
    id: row

    required property Theme theme
    required property var model
    property real lift: hover.hovered ? 1 : 0

    height: 52
    radius: 14
    color: theme.surface
    transform: Translate { y: -2 * row.lift }

    Behavior on lift { NumberAnimation { duration: row.theme.duration } }
    HoverHandler { id: hover }

    BoxShadow { css: row.theme.shadow(hover.hovered ? "lifted" : "row"); transitionDuration: row.theme.duration }
    Rectangle {
        x: 14
        y: 21
        width: 10
        height: 10
        radius: 5
        color: row.model.on ? "#ffb020" : row.theme.sunken

        BoxShadow { color: "#c0ffb020"; verticalOffset: 0; blur: 10; spread: 1; visible: row.model.on }
    }
    Text { x: 36; y: 9; text: row.model.name; color: row.theme.text; font { pixelSize: 14; bold: true } }
    Text {
        x: 36
        y: 28
        text: row.model.on ? qsTr("%1 W").arg(row.model.watts) : qsTr("Off")
        color: row.theme.faint
        font.pixelSize: 12
    }
    Toggle {
        anchors { right: parent.right; margins: 12; verticalCenter: parent.verticalCenter }
        theme: row.theme
        checked: row.model.on
        Accessible.name: row.model.name
        onToggled: row.model.on = checked
    }
}
