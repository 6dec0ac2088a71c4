import QtQuick
import Shadows3D
import "../controls"
import "../scenes"

TypePage {
    id: page

    type: "LongShadow3D"
    summary: qsTr("The silhouette swept along a line, with no steps or gaps.")
    subject: live
    scene: Poster {
        paper: page.paper
        model: page.model
        shadows: LongShadow3D { id: live }
    }
    presets: [
        Preset {
            text: qsTr("Late sun")
            paper: "#f7c5b5"
            values: ({ color: "#c2503c", length: 320, fade: 1 })
        },
        Preset {
            text: qsTr("Block")
            paper: "#a8ddd3"
            values: ({ color: "#1f2547", angle: 60, length: 22 })
        },
        Preset {
            text: qsTr("Badge")
            paper: "#b9c6f2"
            values: ({ color: "#601f2f80", length: 500, clipToScene: true })
        },
        Preset {
            text: qsTr("Beam")
            paper: "#17122e"
            values: ({ color: "#7a4dff", blendMode: "Screen", angle: 270, length: 160, fade: 1 })
        }
    ]

    NumberSetting { name: "angle"; to: 360 }
    NumberSetting { name: "length"; to: 600 }
    NumberSetting { name: "fade" }
    EnumSetting { name: "units"; scope: page.type; keys: ["Pixels", "SceneUnits"] }
    ShadowSettings { type: page.type }
    SwitchSetting { name: "clipToScene" }
}
