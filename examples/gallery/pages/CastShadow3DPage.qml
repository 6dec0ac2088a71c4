pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import Shadows3D
import "../controls"
import "../scenes"

TypePage {
    id: page

    type: "CastShadow3D"
    summary: qsTr("Thrown by a light onto the real shape of what is behind: sharp at contact, softer with distance.")
    usage: qsTr("Put this in a light, or in any node that should cast.")
    subject: live
    scene: Studio {
        paper: page.paper
        yaw: 6
        distance: 800
        pitch: -24
        sunlight.eulerRotation: Qt.vector3d(-20, -32, 0)

        DirectionalLight { eulerRotation.x: -90; brightness: 0.25 }
        PointLight { id: lamp; position: Qt.vector3d(190, 130, 440); brightness: 0.15; quadraticFade: 0 }
        SpotLight { id: spot; position: Qt.vector3d(0, 700, 160); eulerRotation.x: -77; coneAngle: 70; brightness: 0.15; quadraticFade: 0 }

        Slab { color: page.paper }
        Repeater3D {
            model: 9

            Model {
                required property int index

                source: "#Cube"
                position: Qt.vector3d(0, 22 + 44 * index, -320 - 44 * index)
                scale: Qt.vector3d(50, 0.44, 4)
                materials: Matte { baseColor: Qt.darker(page.paper, 1.06) }
            }
        }

        CastShadow3D { id: live }
        StillLife { model: page.model }
    }
    presets: [
        Preset {
            text: qsTr("Afternoon")
            paper: "#f7c5b5"
            values: ({ color: "#a07a2848", softness: 0.08 })
        },
        Preset {
            text: qsTr("Lamp")
            paper: "#b9c6f2"
            values: ({ color: "#a01f2f80", light: "lamp", softness: 0.03 })
        },
        Preset {
            text: qsTr("Overcast")
            values: ({ color: "#90402a18", light: "spot", softness: 0.5 })
        },
        Preset {
            text: qsTr("Engraved")
            paper: "#a8ddd3"
            values: ({ color: "#201f2547", fill: "lines", softness: 0.2 })
        }
    ]

    ChoiceSetting {
        name: "light"
        options: [
            Option { key: "first"; text: qsTr("The first light"); code: "null" },
            Option { key: "lamp"; text: qsTr("A point light"); code: "lamp" },
            Option { key: "spot"; text: qsTr("A spot light"); code: "spot" }
        ]
    }
    NumberSetting { name: "softness" }
    NumberSetting { name: "formShade" }
    ShadowSettings { type: page.type }
    SwitchSetting { name: "overpaint" }
    SwitchSetting { name: "clipToScene" }
}
