import QtQuick
import Shadows3D
import "../controls"
import "../scenes"

TypePage {
    id: page

    type: "HatchFill"
    summary: qsTr("Parallel or crossed lines. They get thinner as the shadow does.")
    usage: qsTr("Give this to a fill or shadowFill property.")
    subject: live
    scene: Sampler {
        paper: page.paper
        model: page.model
        fill: HatchFill { id: live }
    }
    presets: [
        Preset {
            text: qsTr("Engraving")
            paper: "#f7c5b5"
            values: ({ color: "#1f2547", size: 6, angle: 135, coverage: 0.6 })
        },
        Preset {
            text: qsTr("Sketch")
            paper: "#ded8cb"
            values: ({ color: "#3a3530", size: 7, angle: 30, coverage: 0.55, crossed: true })
        },
        Preset {
            text: qsTr("Blinds")
            paper: "#b9c6f2"
            values: ({ color: "#ee5a36", size: 12, space: "World", angle: 0, coverage: 0.7 })
        }
    ]

    PatternSettings { spaces: ["Screen", "Object", "World"] }
    NumberSetting { name: "angle"; to: 180 }
    NumberSetting { name: "coverage" }
    SwitchSetting { name: "crossed" }
}
