import QtQuick
import QtQuick3D
import Shadows3D
import "../controls"
import "../scenes"

TypePage {
    id: page

    type: "ContactShadow3D"
    summary: qsTr("Grounds an object with no light and no floor: dark where it touches, fainter with height.")
    usage: qsTr("Put this in any node that should cast.")
    subject: live
    scene: Studio {
        paper: page.paper
        pitch: -22
        distance: 730
        focusHeight: 85

        Node {
            ContactShadow3D { id: live }
            StillLife { tumbled: true; model: page.model }
        }
    }
    presets: [
        Preset {
            text: qsTr("Studio")
            values: ({ color: "#d0402a18", softness: 0.7 })
        },
        Preset {
            text: qsTr("Tight")
            paper: "#b9c6f2"
            values: ({ color: "#e01f2547", range: 60, softness: 0.3 })
        },
        Preset {
            text: qsTr("Underglow")
            paper: "#17122e"
            values: ({ color: "#35e0ff", blendMode: "Screen", range: 300, softness: 1 })
        }
    ]

    NumberSetting { name: "range"; to: 400 }
    NumberSetting { name: "softness" }
    ShadowSettings { type: page.type }
    SwitchSetting { name: "clipToScene" }
}
