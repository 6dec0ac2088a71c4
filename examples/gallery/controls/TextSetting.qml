import QtQuick
import QtQuick.Layouts

Setting {
    id: setting

    readonly property string text: current ?? ""

    code: JSON.stringify(text)

    Field {
        text: setting.text
        Accessible.name: setting.name
        Layout.fillWidth: true
        Layout.preferredWidth: 80
        onEditingFinished: if (text !== setting.text) setting.set(text)
    }
}
