import QtQuick
import QtQuick3D
import Shadows3D

Rectangle {
    width: 720
    height: 400
    color: "#f6efe2"

    ShadowView {
        id: view
        camera: sceneCamera
        anchors.fill: parent
        environment: sceneEnvironment

        SceneEnvironment {
            id: sceneEnvironment
            antialiasingMode: SceneEnvironment.MSAA
        }

        Node {
            id: scene

            PerspectiveCamera {
                id: sceneCamera
                y: 280
                z: 600
                eulerRotation.x: -20
                fieldOfView: 35
            }

            DirectionalLight {
                id: sun
                eulerRotation.x: -45
                eulerRotation.y: -50
            }

            Model {
                id: floor
                source: "#Cube"
                y: -55
                scale.x: 5.4
                scale.y: 0.1
                scale.z: 2.6
                materials: floorMaterial
            }

            ShadowLayer {
                id: cubeLayer
                x: -140

                CastShadow3D {
                    id: castShadow
                    color: "#c01d3557"
                }

                Model {
                    id: cube
                    source: "#Cube"
                    eulerRotation.y: -30
                    materials: cubeMaterial
                }
            }

            ShadowLayer {
                id: ballLayer
                x: 120

                ContactShadow3D {
                    id: contactShadow
                    y: -50
                }

                Model {
                    id: ball
                    source: "#Sphere"
                    materials: ballMaterial
                }
            }

            ShadowLayer {
                id: titleLayer
                y: 170
                eulerRotation.x: -20

                DropShadow3D {
                    id: dropShadow
                    color: "#d02040"
                    horizontalOffset: 5
                    verticalOffset: 5
                    blur: 0
                }

                Node {
                    id: title

                    Text {
                        id: titleText
                        anchors.centerIn: parent
                        color: "#1d3557"
                        text: "Shadows3D"
                        font.pixelSize: 64
                        font.bold: true
                    }
                }
            }
        }
    }

    Item {
        id: __materialLibrary__

        ToonMaterial {
            id: floorMaterial
            objectName: "Floor"
            baseColor: "#a8dadc"
        }

        ToonMaterial {
            id: cubeMaterial
            objectName: "Cube"
            baseColor: "#ffc83c"
            shadowColor: "#e07a2f"
        }

        ToonMaterial {
            id: ballMaterial
            objectName: "Ball"
            baseColor: "#f0506e"
            shadowColor: "#8c2350"
        }
    }
}
