import QtQuick
import QtQuick3D
import Shadows3D
import "../controls"
import "../scenes"

TypePage {
    id: page

    type: "Casting3D"
    summary: qsTr("Says how its parent casts and is inked. Here it is in the canopy, which the last preset hides.")
    usage: qsTr("Put this in a model, an import or a node of 2D items.")
    subject: live
    scene: Studio {
        paper: page.paper
        pitch: -22
        yaw: -12
        distance: 820
        focusHeight: 115
        sunlight.eulerRotation: Qt.vector3d(-66, -60, 0)

        Slab { color: page.paper }
        CastShadow3D { color: "#90302060"; softness: 0.03 }

        Node {
            Outline3D { color: "#1f2547" }
            StillLife { model: page.model }

            Node {
                y: 250
                visible: live.mode !== Casting3D.EvenWhenHidden

                Casting3D { id: live }
                Repeater3D {
                    model: 8

                    Model {
                        required property int index

                        source: "#Cube"
                        position: Qt.vector3d(56 * index - 240, 0, 60)
                        scale: Qt.vector3d(0.28, 0.1, 2.6)
                        materials: Matte { baseColor: "#fff6e6" }
                    }
                }
            }
        }
    }
    presets: [
        Preset { text: qsTr("Canopy"); paper: "#f7c5b5"; values: ({ mode: "On" }) },
        Preset { text: qsTr("No shadow"); paper: "#f7c5b5"; values: ({ mode: "Off" }) },
        Preset { text: qsTr("Cut away"); paper: "#f7c5b5"; values: ({ mode: "EvenWhenHidden" }) }
    ]

    EnumSetting { name: "mode"; scope: page.type; keys: ["Off", "On", "EvenWhenHidden"] }
}
