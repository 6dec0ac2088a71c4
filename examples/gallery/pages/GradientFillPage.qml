import QtQuick
import Shadows3D
import "../controls"
import "../scenes"

TypePage {
    id: page

    function gradientOf(stops: var): string {
        const lines = stops.map(stop => `    GradientStop { position: ${stop[0]}; color: "${stop[1]}" }\n`);
        return `Gradient {\n${lines.join("")}}`;
    }

    type: "GradientFill"
    summary: qsTr("Colours the shadow by its depth: position 0 is the deepest, and 1 the rim. Hard stops give cel bands.")
    usage: qsTr("Give this to a fill or shadowFill property.")
    subject: live
    scene: Sampler {
        paper: page.paper
        model: page.model
        fill: GradientFill { id: live }
    }
    presets: [
        Preset {
            text: qsTr("Sunset")
            paper: "#f7c5b5"
            values: ({ gradient: "sunset" })
        },
        Preset {
            text: qsTr("Contours")
            paper: "#a8ddd3"
            values: ({ gradient: "contours" })
        },
        Preset {
            text: qsTr("Aura")
            paper: "#17122e"
            values: ({ gradient: "aura" })
        }
    ]

    ChoiceSetting {
        name: "gradient"
        options: [
            Option { key: "bands"; text: qsTr("Grey bands"); code: "null" },
            Option {
                key: "sunset"
                text: qsTr("Sunset")
                code: page.gradientOf([[0, "#4a1d6e"], [0.4, "#e0452a"], [0.75, "#f9c644"], [1, "#00f9c644"]])
            },
            Option {
                key: "contours"
                text: qsTr("Contours")
                code: page.gradientOf([[0.25, "#12405c"], [0.25, "#1b7f8c"], [0.6, "#1b7f8c"], [0.6, "#5cc2b5"], [0.9, "#5cc2b5"],
                                       [0.9, "#005cc2b5"]])
            },
            Option {
                key: "aura"
                text: qsTr("Aura")
                code: page.gradientOf([[0, "#35e0ff"], [0.5, "#7a4dff"], [1, "#00ff2d95"]])
            }
        ]
    }
}
