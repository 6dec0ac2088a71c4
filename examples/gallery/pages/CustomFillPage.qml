import QtQuick
import Shadows3D
import "../controls"
import "../scenes"

TypePage {
    id: page

    type: "CustomFill"
    summary: qsTr("A fill of your own in GLSL. The properties that you declare on it are the shader's uniforms.")
    usage: qsTr("Copy the shader from examples/gallery/shaders too.")
    subject: live
    scene: Sampler {
        paper: page.paper
        model: page.model
        fill: CustomFill {
            id: live

            property color ink: "#1f2547"
            property real wavelength: 36
            property real sway: 3

            shader: Qt.resolvedUrl("../shaders/waves.glsl")
        }
    }
    presets: [
        Preset {
            text: qsTr("Waves")
            paper: "#a8ddd3"
            values: ({ ink: "#0d5c63" })
        },
        Preset {
            text: qsTr("Ripples")
            paper: "#f9c644"
            values: ({ ink: "#d0351c", wavelength: 14, sway: 2 })
        },
        Preset {
            text: qsTr("Spray")
            paper: "#f7c5b5"
            values: ({ shader: "grain", ink: "#4a1d6e" })
        }
    ]

    ChoiceSetting {
        name: "shader"
        declaration: "shader"
        options: [
            Option { key: "waves"; text: qsTr("Waves"); code: `"${Qt.resolvedUrl("../shaders/waves.glsl")}"` },
            Option { key: "grain"; text: qsTr("Grain"); code: `"${Qt.resolvedUrl("../shaders/grain.glsl")}"` }
        ]
        code: `"shaders/${options[isSet ? index : 0].key}.glsl"`
    }
    ColorSetting { name: "ink"; declaration: "property color ink" }
    NumberSetting { name: "wavelength"; declaration: "property real wavelength"; from: 8; to: 120 }
    NumberSetting { name: "sway"; declaration: "property real sway"; to: 12 }
}
