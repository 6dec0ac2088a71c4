import QtQuick
import Shadows3D
import "../controls"
import "../scenes"

TypePage {
    id: page

    type: "ToonMaterial"
    summary: qsTr("Flat lighting whose shade is a colour or a fill of your choice. It works in any View3D.")
    usage: qsTr("Give this to the materials of a Model.")
    subject: live
    scene: Studio {
        paper: page.paper
        sunlight.brightness: 1
        sunlight.eulerRotation: Qt.vector3d(-28, -66, 0)
        sunlight.castsShadow: true

        StillLife { model: page.model; material: ToonMaterial { id: live } }
    }
    presets: [
        Preset {
            text: qsTr("Two inks")
            paper: "#a8ddd3"
            values: ({ baseColor: "#fff4de", shadowColor: "#ee5a36", castShadowColor: "#a8281e", feather: 0 })
        },
        Preset {
            text: qsTr("Comic")
            paper: "#b9c6f2"
            values: ({ baseColor: "#f9c644", shadowColor: "#80ee5a36", shadowFill: "dots", feather: 0.7 })
        },
        Preset {
            text: qsTr("Core shadow")
            paper: "#f7c5b5"
            values: ({ baseColor: "#ffffff", shadowColor: "#5577e8", feather: 0.5, coreShadow: 1 })
        },
        Preset {
            text: qsTr("Anime")
            paper: "#1f2547"
            values: ({ baseColor: "#ff8a5c", shadeMode: "Multiply", shadowColor: "#9070c8", feather: 0, bands: 2,
                       rimColor: "#c0fff0c0", highlightColor: "#ffffff" })
        },
        Preset {
            text: qsTr("Beach")
            paper: "#f9c644"
            values: ({ baseColorMap: "stripes", shadowColor: "#901f2f80", feather: 0.05 })
        }
    ]

    ColorSetting { name: "baseColor" }
    TextureSetting { name: "baseColorMap" }
    ColorSetting { name: "shadowColor" }
    EnumSetting { name: "shadeMode"; scope: page.type; keys: ["Mix", "Multiply"] }
    TextureSetting { name: "shadeMap" }
    FillSetting { name: "shadowFill" }
    ColorSetting { name: "castShadowColor"; follows: "shadowColor" }
    SwitchSetting { name: "selfShadow" }
    NumberSetting { name: "threshold"; from: -1 }
    NumberSetting { name: "feather"; to: 2 }
    NumberSetting { name: "coreShadow" }
    NumberSetting { name: "bands"; from: 1; to: 8; decimals: 0 }
    TextureSetting { name: "thresholdMap" }
    ColorSetting { name: "rimColor" }
    NumberSetting { name: "rimWidth" }
    ColorSetting { name: "highlightColor" }
    NumberSetting { name: "highlightSize"; to: 90 }
    TextureSetting { name: "outlineWidthMap" }
    ChoiceSetting {
        name: "normalMap"
        options: [
            Option { key: "none"; text: qsTr("None"); code: "null" },
            Option {
                key: "ridges"
                text: qsTr("Ridges")
                code: ["Texture {",
                       "    scaleV: 10",
                       "    sourceItem: Rectangle {",
                       '        width: 64; height: 64; color: "#8040ee"',
                       '        Rectangle { width: 64; height: 32; color: "#80c0ee" }',
                       "    }",
                       "}"].join("\n")
            }
        ]
    }
    NumberSetting { name: "normalStrength" }
    VectorSetting { name: "emissiveFactor" }
    TextureSetting { name: "emissiveMap" }
    SwitchSetting { name: "vertexColorsEnabled" }
    NumberSetting { name: "opacity" }
    EnumSetting { name: "alphaMode"; scope: page.type; keys: ["Default", "Mask", "Blend", "Opaque"] }
    NumberSetting { name: "alphaCutoff" }
}
