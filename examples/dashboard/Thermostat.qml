pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic

Dial {
    id: dial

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
                y: -dial.height / 2 + (tick.current ? 0 : 8)
                width: tick.current ? 7 : 4
                height: tick.current ? 36 : 20
                radius: width / 2
                color: tick.current ? "white"
                     : tick.share < dial.position ? Qt.tint("#ffd166", Qt.alpha("#ff5c45", tick.share)) : "#434b7a"
            }
        }
    }

    Text {
        anchors.centerIn: parent
        text: qsTr("%1°").arg(dial.value.toLocaleString(Qt.locale(), "f", 1))
        color: "white"
        font.pixelSize: 50
    }
}
