import QtQuick
import Shadows3D
import "../controls"

TypePage {
    id: page

    type: "BoxShadow"
    summary: qsTr("CSS's box-shadow for any 2D item. It needs no layer and no texture, so each row of a list can have one.")
    usage: qsTr("Make this the first child of a Rectangle.")
    subject: live
    scene: Rectangle {
        anchors.fill: parent
        color: page.paper
        clip: true

        Rectangle {
            anchors.centerIn: parent
            width: 260
            height: 150
            radius: 20
            color: Qt.lighter(page.paper, 1.04)

            BoxShadow { id: live }
        }
    }
    presets: [
        Preset {
            text: qsTr("Floating")
            paper: "#dfe5fa"
            values: ({ color: "#661f2f80", verticalOffset: 18, blur: 36, spread: -6 })
        },
        Preset {
            text: qsTr("Poster")
            paper: "#f7c5b5"
            values: ({ css: "0 0 0 3px #1f2547, 10px 10px 0 3px #1f2547" })
        },
        Preset {
            text: qsTr("Clay")
            paper: "#d5ebe6"
            values: ({ css: "12px 12px 28px #0b4f4540, -12px -12px 28px #fffc" })
        },
        Preset {
            text: qsTr("Well")
            paper: "#f6ecd9"
            values: ({ color: "#80604010", inset: true, verticalOffset: 6, blur: 14 })
        }
    ]

    TextSetting { name: "css" }
    ColorSetting { name: "color" }
    OffsetSettings {}
    SwitchSetting { name: "inset" }
    CornerSettings {}
    TransitionSettings {}
}
