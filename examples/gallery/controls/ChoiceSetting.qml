// Takes the key of one of its options. The first option is the property's default.
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts

Setting {
    id: setting

    property list<Option> options
    readonly property int index: Math.max(0, Array.from(options).findIndex(option => option.key === chosen))

    code: options[index].code
    onChosenChanged: value = Array.from(options).find(option => option.key === chosen).value()
    value: null

    ComboBox {
        id: box

        implicitHeight: 26
        model: Array.from(setting.options).map(option => option.text)
        currentIndex: setting.isSet ? setting.index : 0
        background: Rectangle {
            radius: 6
            color: box.palette.button
            border { color: box.palette.highlight; width: box.visualFocus ? 1 : 0 }
        }
        Accessible.name: setting.name
        Layout.fillWidth: true
        Layout.preferredWidth: 80
        onActivated: index => index > 0 ? setting.set(setting.options[index].key) : setting.isSet = false
    }
}
