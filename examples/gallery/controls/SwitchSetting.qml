import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts

Setting {
    id: setting

    Switch {
        id: toggle

        implicitWidth: 36
        implicitHeight: 20
        checked: setting.current ?? false
        indicator: Rectangle {
            width: 36
            height: 20
            radius: 10
            color: toggle.checked ? toggle.palette.highlight : toggle.palette.mid
            border { color: toggle.palette.dark; width: toggle.visualFocus ? 1 : 0 }

            Rectangle { x: 3 + 16 * toggle.visualPosition; y: 3; width: 14; height: 14; radius: 7 }
        }
        Accessible.name: setting.name
        onToggled: setting.set(checked)
    }
    Item { Layout.fillWidth: true }
}
