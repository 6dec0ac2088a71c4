import QtQuick
import Shadows3D
import "../controls"
import "../scenes"

TypePage {
    id: page

    type: "InnerShadow3D"
    summary: qsTr("A shadow inside the silhouette, above the content, as CSS inset.")
    subject: live
    scene: Poster {
        paper: page.paper
        model: page.model
        shadows: InnerShadow3D { id: live }
    }
    presets: [
        Preset {
            text: qsTr("Cut out")
            paper: "#b9c6f2"
            values: ({ color: "#d01f2547", horizontalOffset: 2, verticalOffset: 3, blur: 5 })
        },
        Preset {
            text: qsTr("Rim light")
            paper: "#1f2547"
            values: ({ color: "#ffd9a0", blendMode: "Add", horizontalOffset: -5, verticalOffset: 4, blur: 3 })
        },
        Preset {
            text: qsTr("Inline")
            paper: "#f7c5b5"
            values: ({ color: "#1f2547", verticalOffset: 0, blur: 0, spread: 3 })
        }
    ]

    OffsetSettings {}
    EnumSetting { name: "units"; scope: page.type; keys: ["Pixels", "SceneUnits"] }
    ShadowSettings { type: page.type }
}
