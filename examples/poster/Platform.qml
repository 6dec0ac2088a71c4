import QtQuick
import QtQuick3D

Node {
    Block { area: Qt.rect(-10, 0, 980, 8); color: "#0d1533" }
    Block { area: Qt.rect(-10, 8, 980, 100); color: "#2b8a8f" }

    Node {
        z: 1

        Column {
            x: 56
            y: 27
            spacing: 5

            Text {
                text: qsTr("SLEEP HERE, WAKE THERE")
                color: "#fbf0d5"
                font { pixelSize: 25; bold: true; letterSpacing: 5 }
            }
            Text {
                text: qsTr("EVERY EVENING AT NINE · PLATFORM 3")
                color: "#0d1533"
                font { pixelSize: 14; bold: true; letterSpacing: 4.5 }
            }
        }
    }
}
