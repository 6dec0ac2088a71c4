import QtQuick
import Shadows3D
import "../controls"

TypePage {
    id: page

    type: "ItemShadow"
    summary: qsTr("CSS's text-shadow and drop-shadow() for any 2D item. It has the shape of what the item draws.")
    usage: qsTr("Put this in a 2D item.")
    subject: live
    scene: Rectangle {
        anchors.fill: parent
        color: page.paper
        clip: true

        Item {
            anchors.centerIn: parent
            width: word.width
            height: word.y + word.height

            Text {
                id: word

                y: 130
                //: A word in large type that casts a shadow.
                text: qsTr("Shadow")
                color: "white"
                font { pixelSize: 84; bold: true }
                renderTypeQuality: Text.VeryHighRenderTypeQuality

                ItemShadow { id: live }
                Row {
                    id: shapes

                    anchors { horizontalCenter: parent.horizontalCenter; bottom: parent.top; bottomMargin: 20 }
                    spacing: 36

                    Rectangle { width: 84; height: 84; radius: 16; rotation: -12; color: "#2fb5a8"; antialiasing: true }
                    Rectangle { width: 88; height: 88; radius: 44; color: "transparent"; border { width: 18; color: "#f9c644" } }
                    Item {
                        width: 88
                        height: 88
                        rotation: 14

                        Rectangle { anchors.centerIn: parent; width: 88; height: 28; radius: 8; color: "#ee5a36" }
                        Rectangle { anchors.centerIn: parent; width: 28; height: 88; radius: 8; color: "#ee5a36" }
                    }
                }
            }
        }
    }
    presets: [
        Preset {
            text: qsTr("Floating")
            paper: "#b9c6f2"
            values: ({ color: "#991f2f80", verticalOffset: 12, blur: 18 })
        },
        Preset {
            text: qsTr("Poster")
            paper: "#f7c5b5"
            values: ({ css: "3px 3px #1f2547, 6px 6px #1f2547, 9px 9px #1f2547" })
        },
        Preset {
            text: qsTr("Glow")
            paper: "#17122e"
            values: ({ css: "filter: drop-shadow(0 0 3px cyan) drop-shadow(0 0 16px oklch(0.7 0.3 330))" })
        }
    ]

    ChoiceSetting {
        name: "source"
        options: [
            Option { key: "parent"; code: key },
            Option { key: "shapes"; code: key }
        ]
    }
    TextSetting { name: "css" }
    ColorSetting { name: "color" }
    OffsetSettings {}
    TransitionSettings {}
}
