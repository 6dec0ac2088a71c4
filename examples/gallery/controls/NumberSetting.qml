import QtQuick
import QtQuick.Layouts

Setting {
    id: setting

    property alias from: slider.from
    property alias to: slider.to
    property int decimals: to - from > 10 ? 0 : 2

    Track {
        id: slider

        value: setting.current ?? 0
        stepSize: Math.pow(10, -setting.decimals)
        Accessible.name: setting.name
        Layout.fillWidth: true
        onMoved: setting.set(Number(value.toFixed(setting.decimals)))
    }
    NumberField {
        number: setting.current ?? 0
        Accessible.name: setting.name
        Layout.preferredWidth: 48
        onEntered: number => setting.set(number)
    }
}
