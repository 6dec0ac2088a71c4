pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic

Dial {
    id: dial

    required property Theme theme

    from: 15
    to: 27
    value: 22.5
    stepSize: 0.5
    snapMode: Dial.SnapAlways
    wheelEnabled: true
    handle: null
    background: null

    Repeater {
        model: 49

        Item {
            id: tick

            required property int index
            readonly property real share: index / 48
            readonly property bool current: Math.abs(share - dial.position) < 0.01

            x: dial.width / 2
            y: dial.height / 2
            rotation: -140 + 280 * share

            Rectangle {
                x: -width / 2
                y: -dial.height / 2 + (tick.current ? 0 : 7)
                width: tick.current ? 6 : 3
                height: tick.current ? 28 : 14
                radius: width / 2
                antialiasing: true
                color: tick.current ? dial.theme.text
                     : tick.share < dial.position ? Qt.tint("#ffb020", Qt.alpha(dial.theme.accent, tick.share)) : Qt.alpha(dial.theme.faint, 0.35)
            }
        }
    }

    Text {
        anchors.centerIn: parent
        text: qsTr("%1°").arg(dial.value.toLocaleString(Qt.locale(), "f", 1))
        color: dial.theme.text
        font.pixelSize: 38
    }
}
