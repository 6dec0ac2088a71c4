import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts

Setting {
    id: setting

    readonly property color color: current ?? "black"

    code: `"${color}"`

    Button {
        implicitWidth: 44
        implicitHeight: 26
        background: Rectangle { radius: 6; color: setting.color; border.color: "#30000000" }
        Accessible.name: setting.name
        onClicked: {
            hue.value = Math.max(0, setting.color.hsvHue);
            saturation.value = setting.color.hsvSaturation;
            brightness.value = setting.color.hsvValue;
            alpha.value = setting.color.a;
            mixer.open();
        }

        Popup {
            id: mixer

            function mix() {
                setting.set(String(Qt.hsva(hue.value, saturation.value, brightness.value, alpha.value)));
            }

            y: 30
            margins: 12
            padding: 14
            palette { highlight: setting.palette.highlight; mid: setting.palette.mid; windowText: setting.palette.windowText }
            background: Rectangle { radius: 10; border.color: mixer.palette.mid }

            GridLayout {
                columns: 2
                columnSpacing: 12

                Label { text: qsTr("Hue") }
                Track { id: hue; implicitWidth: 160; onMoved: mixer.mix() }
                Label { text: qsTr("Saturation") }
                Track { id: saturation; implicitWidth: 160; onMoved: mixer.mix() }
                Label { text: qsTr("Brightness") }
                Track { id: brightness; implicitWidth: 160; onMoved: mixer.mix() }
                Label { text: qsTr("Alpha") }
                Track { id: alpha; implicitWidth: 160; onMoved: mixer.mix() }
            }
        }
    }
    Field {
        text: setting.color
        validator: RegularExpressionValidator { regularExpression: /#([0-9a-fA-F]{2}){3,4}/ }
        Accessible.name: setting.name
        Layout.fillWidth: true
        Layout.preferredWidth: 80
        onEditingFinished: if (!Qt.colorEqual(text, setting.color)) setting.set(text)
    }
}
