// A word on coloured paper, 500 by 320 units. Its children are the word's shadows.
import QtQuick
import QtQuick3D
import Shadows3D

ShadowView {
    id: specimen

    default property alias shadows: style.data
    property alias text: word.text
    property alias font: word.font
    property alias ink: word.color
    property color paper
    property alias caption: label.text
    property alias captionColor: label.color
    // Turns the word in space. The shadows keep their direction on screen.
    property alias pose: plate.eulerRotation
    readonly property real zoom: Math.max(0.1, Math.min(width / 500, height / 320))

    camera: eye
    environment: SceneEnvironment {
        backgroundMode: SceneEnvironment.Color
        clearColor: specimen.paper
    }

    data: [
        PerspectiveCamera {
            id: eye

            z: specimen.height / specimen.zoom / 2 / Math.tan(fieldOfView * Math.PI / 360)
            fieldOfView: 30
        },
        ShadowLayer {
            Node { id: style }
            Node {
                id: plate

                Text {
                    id: word

                    x: -width / 2
                    y: -height / 2 - 14
                    width: 400
                    height: 220
                    font.pixelSize: 132
                    font.bold: true
                    fontSizeMode: Text.Fit
                    horizontalAlignment: Text.AlignHCenter
                    verticalAlignment: Text.AlignVCenter
                    renderTypeQuality: Text.VeryHighRenderTypeQuality
                }
            }
        },
        Text {
            id: label

            x: 24
            y: specimen.height - height - 20
            font.pixelSize: 13
        }
    ]
}
