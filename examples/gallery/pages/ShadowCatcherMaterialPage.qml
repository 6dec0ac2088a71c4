import QtQuick
import QtQuick3D
import Shadows3D
import "../controls"
import "../scenes"

TypePage {
    id: page

    type: "ShadowCatcherMaterial"
    summary: qsTr("Invisible but for the shadows that Qt's own lights throw on it: a floor over a photo or a 2D page.")
    usage: qsTr("Give this to the materials of a Model.")
    subject: live
    scene: Rectangle {
        anchors.fill: parent
        gradient: Gradient {
            GradientStop { position: 0; color: Qt.lighter(page.paper, 1.12) }
            GradientStop { position: 1; color: page.paper }
        }

        Studio {
            pitch: -34
            distance: 790
            focusHeight: 30
            sunlight.eulerRotation: Qt.vector3d(-46, -140, 0)
            sunlight.ambientColor: "#cccccc"
            environment.backgroundMode: SceneEnvironment.Transparent
            sunlight.castsShadow: true

            StillLife { model: page.model }
            Model {
                source: "#Rectangle"
                eulerRotation.x: -90
                scale: Qt.vector3d(7, 6, 1)
                castsShadows: false
                materials: ShadowCatcherMaterial { id: live }
            }
        }
    }
    presets: [
        Preset {
            text: qsTr("Cool")
            paper: "#b9c6f2"
            values: ({ color: "#901f2f80" })
        },
        Preset {
            text: qsTr("Warm")
            paper: "#f7c5b5"
            values: ({ color: "#c2503c" })
        },
        Preset {
            text: qsTr("Engraved")
            values: ({ color: "#00000000", fill: "lines" })
        }
    ]

    ColorSetting { name: "color" }
    FillSetting { name: "fill" }
}
