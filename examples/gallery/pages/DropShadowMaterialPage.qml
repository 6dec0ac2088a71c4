import QtQuick
import QtQuick3D
import Shadows3D
import "../controls"
import "../scenes"

TypePage {
    id: page

    type: "DropShadowMaterial"
    summary: qsTr("A drop shadow confined to one mesh, for when only some surfaces should catch it: here, the panel on the right.")
    usage: qsTr("Give this to the materials of a Model.")
    subject: live
    scene: Poster {
        id: poster

        paper: page.paper
        model: page.model

        Node {
            position: Qt.vector3d(125, 15, -90)
            scale: Qt.vector3d(2.5, 3.3, 1)

            Model {
                source: "#Rectangle"
                materials: PrincipledMaterial { baseColor: "#7f93e6"; lighting: PrincipledMaterial.NoLighting }
            }
            Model {
                z: 1
                source: "#Rectangle"
                materials: DropShadowMaterial { id: live }
            }
        }
    }
    presets: [
        Preset {
            text: qsTr("Poster")
            paper: "#f7c5b5"
            values: ({ color: "#1f2547", horizontalOffset: 8, verticalOffset: 8, blur: 0 })
        },
        Preset {
            text: qsTr("Soft")
            paper: "#b9c6f2"
            values: ({ color: "#c01f2547", verticalOffset: 18, blur: 24 })
        },
        Preset {
            text: qsTr("Comic")
            paper: "#a8ddd3"
            values: ({ color: "#00000000", fill: "dots", horizontalOffset: 14, verticalOffset: 16, blur: 20, spread: 6 })
        }
    ]

    ChoiceSetting {
        name: "source"
        options: [
            Option { key: "only"; text: qsTr("The only layer"); code: "null" },
            Option { key: "named"; text: qsTr("A layer by its id"); code: "poster.caster" }
        ]
    }
    OffsetSettings {}
    ColorSetting { name: "color" }
    FillSetting { name: "fill" }
    SwitchSetting { name: "clipToScene" }
}
