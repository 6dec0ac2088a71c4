import QtQuick
import Shadows3D
import "../controls"
import "../scenes"

TypePage {
    id: page

    type: "VolumeFill"
    summary: qsTr("A 3D pattern under the surface, with depth and parallax. Drag the scene to see it move.")
    usage: qsTr("Give this to a fill or shadowFill property.")
    subject: live
    scene: Sampler {
        paper: page.paper
        model: page.model
        fill: VolumeFill { id: live }
    }
    presets: [
        Preset {
            text: qsTr("Bubbles")
            paper: "#b9c6f2"
            values: ({ color: "#2b3fb0", size: 22, depth: 3, density: 2 })
        },
        Preset {
            text: qsTr("Mist")
            paper: "#f7c5b5"
            values: ({ color: "#c2306a", size: 9, density: 0.7 })
        },
        Preset {
            text: qsTr("Rods")
            paper: "#a8ddd3"
            values: ({ color: "#0d5c63", size: 18, texture: "rods", steps: 32, depth: 2, density: 2 })
        }
    ]

    PatternSettings {}
    ChoiceSetting {
        name: "texture"
        options: [
            Option { key: "spheres"; text: qsTr("Spheres"); code: "null" },
            Option {
                key: "rods"
                text: qsTr("Rods")
                code: ["Texture {",
                       "    sourceItem: Rectangle {",
                       '        width: 128; height: 32; color: "black"',
                       "        Rectangle { width: 32; height: 10 }",
                       "        Rectangle { x: 64; width: 10; height: 32 }",
                       "    }",
                       "}"].join("\n")
            }
        ]
    }
    NumberSetting { name: "steps"; from: 1; to: 256 }
    NumberSetting { name: "depth"; to: 16; decimals: 1 }
    NumberSetting { name: "density"; to: 5 }
}
