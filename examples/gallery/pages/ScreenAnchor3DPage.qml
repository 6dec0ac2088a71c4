import QtQuick
import QtQuick3D
import Shadows3D
import "../controls"
import "../scenes"

TypePage {
    id: page

    // The outline of an item that the anchor can follow.
    component Slot: Rectangle {
        radius: 18
        color: "transparent"
        border { width: 2; color: "#401f2547" }
    }

    type: "ScreenAnchor3D"
    summary: qsTr("Lays 3D content out with a 2D item. Drag the scene: the panel keeps to its frame.")
    usage: qsTr("Put this in a view, and your content in it. One unit is then one px.")
    subject: live
    scene: Studio {
        paper: page.paper
        distance: 900
        focusHeight: 60

        Slab { color: page.paper }
        CastShadow3D { color: "#70302060"; softness: 0.03 }
        StillLife { model: page.model }

        Slot {
            id: card

            anchors { left: parent.left; top: parent.top; margins: 24 }
            width: Math.round(parent.width * 0.3)
            height: 120
        }
        Slot {
            id: bar

            anchors { left: parent.left; right: parent.right; bottom: parent.bottom; margins: 24 }
            height: 84
        }
        Slot {
            id: column

            anchors { right: parent.right; top: parent.top; bottom: bar.top; margins: 24 }
            width: 130
        }

        ScreenAnchor3D {
            id: live

            ShadowLayer {
                solidAlpha: 0.5

                DropShadow3D { color: "#551f2547"; verticalOffset: 8; blur: 18; showBehindContent: false }
                Node {
                    Rectangle {
                        x: 6 - live.width / 2
                        y: 6 - live.height / 2
                        width: live.width - 12
                        height: live.height - 12
                        radius: 13
                        color: live.target ? "#e6ffffff" : "transparent"

                        Text {
                            anchors { right: parent.right; bottom: parent.bottom; margins: 12 }
                            text: `${Math.round(live.width)} × ${Math.round(live.height)}`
                            color: "#1f2547"
                            font { pixelSize: 16; bold: true }
                        }
                    }
                }
            }
            ShadowLayer {
                order: 1

                DropShadow3D { color: "#661f2547"; verticalOffset: 4; blur: 6 }
                Model {
                    source: "#Cube"
                    position: Qt.vector3d(44 - live.width / 2, live.height / 2 - 42, 0)
                    eulerRotation: Qt.vector3d(28, 38, 0)
                    scale: Qt.vector3d(0.32, 0.32, 0.32)
                    materials: Matte { baseColor: "#ee5a36" }
                }
            }
        }
    }
    presets: [
        Preset { text: qsTr("Card"); paper: "#b9c6f2"; values: ({ target: "card" }) },
        Preset { text: qsTr("Toolbar"); paper: "#f7c5b5"; values: ({ target: "bar" }) },
        Preset { text: qsTr("Sidebar"); paper: "#a8ddd3"; values: ({ target: "column" }) }
    ]

    ChoiceSetting {
        name: "target"
        options: [
            Option { key: "null"; code: key },
            Option { key: "card"; code: key },
            Option { key: "bar"; code: key },
            Option { key: "column"; code: key }
        ]
    }
    NumberSetting { name: "distance"; from: 200; to: 2000 }
}
