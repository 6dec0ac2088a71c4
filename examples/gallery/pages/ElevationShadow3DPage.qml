import QtQuick
import Shadows3D
import "../controls"
import "../scenes"

TypePage {
    id: page

    type: "ElevationShadow3D"
    summary: qsTr("Material 3's key and ambient shadows, at any level from 0 to 5.")
    subject: live
    scene: Poster {
        paper: page.paper
        model: page.model
        shadows: ElevationShadow3D { id: live }
    }
    presets: [
        Preset {
            text: qsTr("Dialog")
            paper: "#d3dbf7"
            values: ({ elevation: 3 })
        },
        Preset {
            text: qsTr("Card")
            paper: "#d3dbf7"
            values: ({ elevation: 1 })
        },
        Preset {
            text: qsTr("Dragged")
            paper: "#f7c5b5"
            values: ({ elevation: 5, color: "#7a1600" })
        }
    ]

    NumberSetting { name: "elevation"; to: 5 }
    ShadowSettings { type: page.type }
    SwitchSetting { name: "clipToScene" }
}
