// A stepped tower that stands on the horizon, with a darker flank and tall windows.
import QtQuick
import QtQuick3D

Node {
    id: tower

    property real span: 80
    property real rise: 200
    property real spire: 0
    property color color: "#2b8a8f"

    y: rise - 500

    Block { area: Qt.rect(0, 0, tower.span * 0.72, tower.rise); color: tower.color }
    Block {
        area: Qt.rect(tower.span * 0.72, 0, tower.span * 0.28, tower.rise)
        color: Qt.darker(tower.color, 1.18)
    }
    Block { area: Qt.rect(tower.span * 0.16, -14, tower.span * 0.68, 14); color: tower.color }

    Node {
        visible: tower.spire > 0

        Block { area: Qt.rect(tower.span * 0.32, -30, tower.span * 0.36, 16); color: tower.color }
        // A cone's origin is at its base.
        Block { source: "#Cone"; area: Qt.rect(tower.span / 2 - 6, 0, 12, tower.spire); y: 30; color: tower.color }
    }

    Block { area: Qt.rect(tower.span * 0.16, 16, 3, tower.rise); z: 1; color: Qt.lighter(tower.color, 1.12) }
    Block { area: Qt.rect(tower.span * 0.34, 16, 3, tower.rise); z: 1; color: Qt.lighter(tower.color, 1.12) }
    Block { area: Qt.rect(tower.span * 0.52, 16, 3, tower.rise); z: 1; color: Qt.lighter(tower.color, 1.12) }
}
