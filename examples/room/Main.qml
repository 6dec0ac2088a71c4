// A room in the evening sun. Each light has a CastShadow3D, which takes away that light and no other; a switch shows Qt's
// shadow maps instead.
import QtQuick
import QtQuick.Controls.Basic
import QtQuick3D
import Shadows3D

Item {
    id: root

    property alias shadowMap: comparison.checked

    width: 1000
    height: 640

    View3D {
        anchors.fill: parent
        camera: camera
        environment: SceneEnvironment {
            backgroundMode: SceneEnvironment.Color
            clearColor: "#ffe6c4"
            antialiasingMode: SceneEnvironment.MSAA
            tonemapMode: SceneEnvironment.TonemapModeAces
        }

        PerspectiveCamera {
            id: camera

            position: Qt.vector3d(140, 140, 470)
            eulerRotation: Qt.vector3d(-4.5, 10, 0)
            fieldOfView: 57
            fieldOfViewOrientation: PerspectiveCamera.Horizontal
            clipNear: 50
            clipFar: 1400
        }

        DirectionalLight {
            id: sun

            eulerRotation: Qt.vector3d(-elevation.value, -54, 0)
            color: "#ffc488"
            brightness: 1.9
            ambientColor: "#685f5e"

            CastShadow3D { visible: !root.shadowMap; softness: 0.018 }
        }

        // The daylight that the room throws back.
        PointLight {
            id: daylight

            position: Qt.vector3d(-90, 260, 170)
            color: "#f2e9e6"
            brightness: 0.5
            quadraticFade: 0.08

            CastShadow3D { visible: !root.shadowMap; softness: 0.25 }
        }

        FloorLamp {
            position: Qt.vector3d(122, 0, -160)

            PointLight {
                id: floorLamp

                y: 150
                color: "#ffb468"
                brightness: lamps.checked ? 1.5 : 0
                quadraticFade: 1.5

                CastShadow3D { visible: !root.shadowMap; softness: 0.12 }
            }
        }

        Desk {
            position: Qt.vector3d(244, 0, -162)

            DeskLamp {
                position: Qt.vector3d(52, 75, -4)

                SpotLight {
                    id: deskLamp

                    position: Qt.vector3d(-22, 40, 0)
                    eulerRotation: Qt.vector3d(-70, 90, 0)
                    color: "#ffe0b0"
                    brightness: lamps.checked ? 2.5 : 0
                    coneAngle: 125
                    innerConeAngle: 60

                    CastShadow3D { visible: !root.shadowMap; softness: 0.12 }
                }
            }
        }

        Shell {}
        Lounge { position: Qt.vector3d(-28, 0, -150) }
        Plant { position: Qt.vector3d(-200, 0, -85) }
    }

    BestShadowMap { light: sun; enabled: root.shadowMap }
    BestShadowMap { light: daylight; enabled: root.shadowMap; blur: 6 }
    BestShadowMap { light: floorLamp; enabled: root.shadowMap; blur: 2 }
    BestShadowMap { light: deskLamp; enabled: root.shadowMap }

    Rectangle {
        anchors { right: parent.right; bottom: parent.bottom; margins: 16 }
        width: controls.width + 32
        height: 48
        radius: 24
        color: "#fffaf2"

        Row {
            id: controls

            anchors.centerIn: parent
            spacing: 12

            Label { anchors.verticalCenter: parent.verticalCenter; leftPadding: 8; text: qsTr("Sun"); font.pixelSize: 15 }
            Slider { id: elevation; width: 120; from: 6; to: 45; value: 18; Accessible.name: qsTr("Sun") }
            Switch { id: lamps; text: qsTr("Lamps"); checked: true; font.pixelSize: 15 }
            Switch { id: comparison; text: qsTr("Qt's shadow map"); font.pixelSize: 15 }
        }
    }
}
