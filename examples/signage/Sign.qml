// A line of text and the time, which are 2D items, and a bar, two posts and an arrow, which are models.
import QtQuick
import QtQuick3D

Node {
    id: sign

    property alias text: headline.text

    component Bar: Model {
        property size size

        source: "#Cube"
        scale: Qt.vector3d(size.width / 100, size.height / 100, 0.08)
    }

    PrincipledMaterial { id: paint; baseColor: "#fff4de"; lighting: PrincipledMaterial.NoLighting }

    Bar { y: 120; size: Qt.size(500, 8); materials: paint }
    Bar { x: -200; y: 60; size: Qt.size(8, 120); materials: paint }
    Bar { x: 200; y: 60; size: Qt.size(8, 120); materials: paint }

    Node {
        position: Qt.vector3d(140, 76, 0)

        Bar { x: -8; size: Qt.size(64, 10); materials: paint }
        Bar { x: 15; y: 10.5; eulerRotation.z: -45; size: Qt.size(40, 10); materials: paint }
        Bar { x: 15; y: -10.5; eulerRotation.z: 45; size: Qt.size(40, 10); materials: paint }
    }

    Item {
        Text {
            id: headline

            anchors.baseline: parent.top
            anchors.baselineOffset: -123
            x: -width / 2
            width: 510
            color: paint.baseColor
            font { pixelSize: 130; bold: true }
            fontSizeMode: Text.HorizontalFit
            horizontalAlignment: Text.AlignHCenter
            textFormat: Text.PlainText
            renderTypeQuality: Text.VeryHighRenderTypeQuality
        }
        Text {
            id: time

            x: -176
            y: -76 - height / 2
            color: paint.baseColor
            font { pixelSize: 52; bold: true }
            renderTypeQuality: Text.HighRenderTypeQuality
        }
    }

    Timer {
        interval: 1000
        running: true
        repeat: true
        triggeredOnStart: true
        onTriggered: time.text = Qt.formatTime(new Date(), "hh:mm:ss")
    }
}
