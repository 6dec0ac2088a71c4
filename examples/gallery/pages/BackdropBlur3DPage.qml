import QtQuick
import Shadows3D
import "../controls"
import "../scenes"

TypePage {
    id: page

    type: "BackdropBlur3D"
    summary: qsTr("Frosted glass: what lies behind the layer's content is blurred, and the content stays sharp.")
    subject: live
    scene: Poster {
        paper: page.paper
        model: page.model
        shadows: DropShadow3D { color: "#1f2547"; horizontalOffset: 6; verticalOffset: 6; blur: 0 }

        ShadowLayer {
            position: Qt.vector3d(-20, 150, 130)
            eulerRotation.y: -14
            solidAlpha: 0.15

            BackdropBlur3D { id: live }
            CssShadow3D { css: "0 12px 28px #0004" }
            Rectangle {
                width: 190
                height: 170
                radius: 18
                color: "#26ffffff"
                border.color: "#80ffffff"

                Text {
                    x: 16
                    y: 12
                    text: qsTr("Glass")
                    color: "white"
                    font { pixelSize: 20; bold: true }
                }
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
            values: ({ blur: 8, saturation: 0 })
        }
    ]

    TextSetting { name: "css" }
    NumberSetting { name: "blur"; to: 160 }
    NumberSetting { name: "saturation"; to: 4 }
    ColorSetting { name: "color" }
    NumberSetting { name: "opacity" }
}
