import QtQuick
import Shadows3D
import "../controls"
import "../scenes"

TypePage {
    id: page

    type: "DropShadow3D"
    summary: qsTr("The layer's silhouette, moved, grown and blurred. The numbers are those of CSS and Figma.")
    subject: live
    scene: Poster {
        paper: page.paper
        model: page.model
        shadows: DropShadow3D { id: live }
    }
    presets: [
        Preset {
            text: qsTr("Floating")
            paper: "#b9c6f2"
            values: ({ color: "#801f2f80", verticalOffset: 18, blur: 28 })
        },
        Preset {
            text: qsTr("Poster")
            paper: "#f7c5b5"
            values: ({ color: "#1f2547", horizontalOffset: 6, verticalOffset: 6, blur: 0 })
        },
        Preset {
            text: qsTr("Outline")
            paper: "#a8ddd3"
            values: ({ color: "#1f2547", verticalOffset: 3, blur: 0, spread: 8 })
        },
        Preset {
            text: qsTr("Glow")
            paper: "#17122e"
            values: ({ color: "#ff2d95", blendMode: "Screen", verticalOffset: 0, blur: 44, spread: 6 })
        },
        Preset {
            text: qsTr("Comic")
            paper: "#f7c5b5"
            values: ({ color: "#00000000", fill: "dots", horizontalOffset: 14, verticalOffset: 16, blur: 20, spread: 6 })
        }
    ]

    OffsetSettings {}
    EnumSetting { name: "units"; scope: page.type; keys: ["Pixels", "SceneUnits"] }
    ShadowSettings { type: page.type }
    SwitchSetting { name: "clipToScene" }
    SwitchSetting { name: "showBehindContent" }
}
