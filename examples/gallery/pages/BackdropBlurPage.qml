import QtQuick
import Shadows3D
import "../controls"
import "../scenes"

TypePage {
    id: page

    type: "BackdropBlur"
    summary: qsTr("Frosted glass for a 2D item, such as a Popup or a toolbar. Drag the pane.")
    usage: qsTr("Put this in a 2D item.")
    subject: live
    scene: Item {
        anchors.fill: parent
        clip: true

        Poster {
            id: poster

            paper: page.paper
            model: page.model
            shadows: DropShadow3D { color: "#1f2547"; horizontalOffset: 6; verticalOffset: 6; blur: 0 }
        }

        Rectangle {
            x: Math.round(parent.width / 2 - 30)
            y: Math.round(parent.height / 2 - 90)
            width: 250
            height: 200
            radius: 22
            color: "#26ffffff"
            border.color: "#80ffffff"

            BackdropBlur { id: live }
            BoxShadow { css: "0 12px 28px #0004" }
            DragHandler {}
            Text {
                x: 20
                y: 16
                text: qsTr("Glass")
                color: "white"
                font { pixelSize: 22; bold: true }
            }
        }
    }
    presets: [
        Preset {
            text: qsTr("Frosted")
            paper: "#7f93e0"
            values: ({ blur: 24, saturation: 1.6 })
        },
        Preset {
            text: qsTr("Smoked")
            paper: "#f7c5b5"
            values: ({ blur: 40, color: "#801f2547" })
        },
        Preset {
            text: qsTr("Mist")
            paper: "#4fb3a1"
            values: ({ css: "blur(4px) saturate(0%)" })
        }
    ]

    ChoiceSetting {
        name: "source"
        options: [
            Option { key: "null"; code: key },
            Option { key: "poster"; code: key }
        ]
    }
    TextSetting { name: "css" }
    NumberSetting { name: "blur"; to: 160 }
    NumberSetting { name: "saturation"; to: 4 }
    ColorSetting { name: "color" }
    CornerSettings {}
}
