import QtQuick
import QtQuick3D
import Shadows3D

ShadowView {
    camera: sceneCamera
    width: 400
    height: 400
    environment: sceneEnvironment

    SceneEnvironment {
        id: sceneEnvironment
        antialiasingMode: SceneEnvironment.MSAA
    }

    Node {
        id: scene

        PerspectiveCamera {
            id: sceneCamera
            y: 150
            z: 300
            eulerRotation.x: -26
        }

        DirectionalLight {
            id: directionalLight
            eulerRotation.x: -50
            eulerRotation.y: -35
        }

        ShadowLayer {
            id: shadowLayer

            DropShadow3D {
                id: dropShadow
                color: "#80000000"
                verticalOffset: 12
                blur: 16
            }

            Model {
                id: cube
                source: "#Cube"
                eulerRotation.y: 35
                materials: cubeMaterial

                ToonMaterial {
                    id: cubeMaterial
                    baseColor: "#ffc83c"
                }
            }
        }
    }
}
