import QtQuick
import Shadows3D
import "../controls"
import "../scenes"

TypePage {
    id: page

    type: "TextureFill"
    summary: qsTr("An image, tiled over the shadow. The model needs no UVs.")
    usage: qsTr("Give this to a fill or shadowFill property.")
    subject: live
    scene: Sampler {
        paper: page.paper
        model: page.model
        fill: TextureFill { id: live }
    }
    presets: [
        Preset {
            text: qsTr("Rings")
            paper: "#a8ddd3"
            values: ({ color: "#0d5c63", size: 16, texture: "rings" })
        },
        Preset {
            text: qsTr("Gingham")
            paper: "#f7c5b5"
            values: ({ color: "#d0351c", size: 22, texture: "checks" })
        },
        Preset {
            text: qsTr("Stitches")
            paper: "#b9c6f2"
            values: ({ color: "#1f2547", size: 90, space: "Screen" })
        }
    ]

    PatternSettings {}
    TextureSetting { name: "texture" }
}
