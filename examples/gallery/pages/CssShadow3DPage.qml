import QtQuick
import Shadows3D
import "../controls"
import "../scenes"

TypePage {
    id: page

    type: "CssShadow3D"
    summary: qsTr("Paste a box-shadow, a text-shadow or a drop-shadow() from Figma, Tailwind or a browser.")
    subject: live
    scene: Poster {
        paper: page.paper
        model: page.model
        shadows: CssShadow3D { id: live }
    }
    presets: [
        Preset {
            text: qsTr("Floating")
            paper: "#b9c6f2"
            values: ({ css: "0 2px 3px #1f2f8066, 0 16px 24px -2px #1f2f8099" })
        },
        Preset {
            text: qsTr("Poster")
            paper: "#f7c5b5"
            values: ({ css: "text-shadow: 4px 4px #ffd23f, 8px 8px #e8452c, 12px 12px #1f2547" })
        },
        Preset {
            text: qsTr("Clay")
            paper: "#a8ddd3"
            values: ({ css: "0 12px 16px #0b4f4566, inset 0 -4px 6px #0b4f4580, inset 0 3px 3px white" })
        },
        Preset {
            text: qsTr("Glow")
            paper: "#17122e"
            values: ({ css: "filter: drop-shadow(0 0 3px cyan) drop-shadow(0 0 16px oklch(0.7 0.3 330))" })
        }
    ]

    TextSetting { name: "css" }
    ShadowSettings { type: page.type }
    SwitchSetting { name: "clipToScene" }
    TransitionSettings {}
}
