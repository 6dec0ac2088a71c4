// Live text throws its shadow over a flight of steps. The switch shows the same scene with Qt's shadow map.
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import QtQuick3D
import Shadows3D

Item {
    id: street

    // The lamp's place along the floor, from -1 to 1.
    property real swing

    width: 1000
    height: 640

    SequentialAnimation on swing {
        loops: Animation.Infinite
        NumberAnimation { from: -1; to: 1; duration: 7000; easing.type: Easing.InOutSine }
        NumberAnimation { to: -1; duration: 7000; easing.type: Easing.InOutSine }
    }

    ShadowView {
        anchors { fill: parent; bottomMargin: bar.height }
        camera: eye
        environment: SceneEnvironment {
            backgroundMode: SceneEnvironment.Color
            clearColor: "#1d1838"
            antialiasingMode: SceneEnvironment.MSAA
        }

        Node {
            position: Qt.vector3d(25, 165, 0)
            eulerRotation: Qt.vector3d(-11, 12, 0)

            PerspectiveCamera { id: eye; z: 1330; fieldOfView: 28; clipNear: 100; clipFar: 4000 }
        }

        PointLight {
            id: lamp

            position: Qt.vector3d(100 + 150 * street.swing, 66, 430)
            color: "#ffe6b8"
            ambientColor: "#54467e"
            brightness: 2
            quadraticFade: 0.022
            castsShadow: shadowMap.checked
            shadowMapQuality: Light.ShadowMapQualityHigh
            shadowFactor: 60
        }
        DirectionalLight { eulerRotation.x: -90; color: "#8f8cff"; brightness: 0.3 }

        Steps {}

        ShadowLayer {
            z: 70
            // An inactive layer is a plain Node, which Qt's shadow map can see.
            active: !shadowMap.checked

            CastShadow3D { light: lamp; color: "#f0524aa8"; blendMode: CastShadow3D.Multiply; softness: softness.value }
            Sign { text: wording.text }
        }

        ShadowLayer {
            position: lamp.position

            DropShadow3D { color: "#ffb85c"; verticalOffset: 0; blur: 70; spread: 16; blendMode: DropShadow3D.Screen }
            Model {
                source: "#Sphere"
                scale: Qt.vector3d(0.3, 0.3, 0.3)
                castsShadows: false
                materials: PrincipledMaterial { baseColor: "#fffaf0"; lighting: PrincipledMaterial.NoLighting }
            }
        }
    }

    Pane {
        id: bar

        anchors.bottom: parent.bottom
        width: parent.width
        padding: 14
        horizontalPadding: 24
        font.pixelSize: 14
        palette {
            window: "#1d1838"; windowText: "#fbe3c8"; base: "#120f26"; text: "#fbe3c8"
            dark: "#ff9a6b"; mid: "#5d5490"; midlight: "#5d5490"; light: "#fbe3c8"; highlight: "#ff9a6b"
        }

        RowLayout {
            width: parent.width
            spacing: 14

            Label { text: qsTr("Sign") }
            TextField {
                id: wording

                //: The word on a sign at the foot of some steps.
                text: qsTr("MUSEUM")
                maximumLength: 16
                Layout.preferredWidth: 170
            }
            Label { text: qsTr("Softness"); Layout.leftMargin: 16 }
            Slider { id: softness; to: 0.1; value: 0.012; enabled: !shadowMap.checked; Layout.preferredWidth: 170 }
            Item { Layout.fillWidth: true }
            Switch { id: shadowMap; text: qsTr("Qt's shadow map") }
        }
    }
}
