import QtQuick
import Shadows3D
import "../controls"
import "../scenes"

TypePage {
    id: page

    type: "ToonStyle"
    summary: qsTr("Cel-shades every model under it, in that model's own colours and textures.")
    usage: qsTr("Put this in an imported model, or at the top of the view.")
    subject: live
    scene: Studio {
        paper: page.paper
        pitch: -28
        yaw: -18
        sunlight.brightness: 1
        sunlight.eulerRotation: Qt.vector3d(-28, -66, 0)

        StillLife {
            model: page.model

            ToonStyle { id: live }
        }
    }
    presets: [
        Preset { text: qsTr("Anime"); paper: "#b9c6f2"; values: ({ material: "anime" }) },
        Preset { text: qsTr("Comic"); paper: "#f7c5b5"; values: ({ material: "comic" }) },
        Preset { text: qsTr("Off"); values: ({ active: false }) }
    ]

    ChoiceSetting {
        name: "material"
        options: [
            Option { key: "plain"; text: qsTr("Two tones"); code: "ToonMaterial { shadeMode: ToonMaterial.Multiply; feather: 0 }" },
            Option {
                key: "anime"
                text: qsTr("Anime")
                code: ["ToonMaterial {",
                       '    shadeMode: ToonMaterial.Multiply; shadowColor: "#9070c8"; feather: 0; bands: 2',
                       '    rimColor: "#c0fff0c0"; highlightColor: "white"',
                       "}"].join("\n")
            },
            Option {
                key: "comic"
                text: qsTr("Comic")
                code: ["ToonMaterial {",
                       '    shadowColor: "#401f2547"; feather: 0.6',
                       '    shadowFill: HalftoneFill { color: "#1f2547"; size: 8 }',
                       "}"].join("\n")
            }
        ]
    }
    SwitchSetting { name: "active" }
}
