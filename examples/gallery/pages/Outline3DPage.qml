import QtQuick
import QtQuick3D
import Shadows3D
import "../controls"
import "../scenes"

TypePage {
    id: page

    type: "Outline3D"
    summary: qsTr("Ink lines on the silhouette, where parts pass before each other, and on creases.")
    usage: qsTr("Put this in the node that should have lines.")
    subject: live
    scene: Studio {
        paper: page.paper
        yaw: 6

        Model {
            source: "#Cube"
            position: Qt.vector3d(60, 30, 130)
            scale: Qt.vector3d(1.5, 0.6, 0.12)
            materials: Matte { baseColor: Qt.darker(page.paper, 1.25) }
        }
        StillLife {
            model: page.model

            Outline3D { id: live }
        }
    }
    presets: [
        Preset {
            text: qsTr("Ink")
            paper: "#b9c6f2"
            values: ({ color: "#1f2547", width: 3 })
        },
        Preset {
            text: qsTr("Sticker")
            paper: "#f7c5b5"
            values: ({ color: "#ffffff", width: 12, silhouetteOnly: true })
        },
        Preset {
            text: qsTr("Behind a wall")
            paper: "#1f2547"
            values: ({ color: "#fff4de", width: 3, hiddenColor: "#ee5a36" })
        }
    ]

    NumberSetting { name: "width"; to: 64; decimals: 1 }
    EnumSetting { name: "units"; scope: page.type; keys: ["Pixels", "SceneUnits"] }
    NumberSetting { name: "creaseAngle"; to: 180 }
    SwitchSetting { name: "silhouetteOnly" }
    NumberSetting { name: "tint" }
    ColorSetting { name: "hiddenColor" }
    ShadowSettings { type: page.type }
}
