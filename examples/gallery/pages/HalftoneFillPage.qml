import QtQuick
import Shadows3D
import "../controls"
import "../scenes"

TypePage {
    id: page

    type: "HalftoneFill"
    summary: qsTr("A grid of dots, as in print. They shrink as the shadow thins.")
    usage: qsTr("Give this to a fill or shadowFill property.")
    subject: live
    scene: Sampler {
        paper: page.paper
        model: page.model
        fill: HalftoneFill { id: live }
    }
    presets: [
        Preset {
            text: qsTr("Comic")
            paper: "#f9c644"
            values: ({ color: "#e0452a", size: 9, coverage: 0.65 })
        },
        Preset {
            text: qsTr("Newsprint")
            paper: "#ded8cb"
            values: ({ color: "#22222a", size: 5, coverage: 0.7 })
        },
        Preset {
            text: qsTr("Polka")
            paper: "#a8ddd3"
            values: ({ color: "#1f2547", size: 16, space: "Object", coverage: 0.4 })
        }
    ]

    PatternSettings { spaces: ["Screen", "Object", "World"] }
    NumberSetting { name: "angle"; to: 180 }
    NumberSetting { name: "coverage" }
}
