import QtQuick
import QtQuick3D
import Shadows3D

Rectangle {
    width: 720
    height: 240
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

        OrthographicCamera {
            id: sceneCamera
            z: 500
            horizontalMagnification: 1.25
            verticalMagnification: 1.25
        }

        DirectionalLight {
            id: sun
            eulerRotation.x: -40
            eulerRotation.y: -50
        }

        ShadowLayer {
            id: balls

            LongShadow3D {
                id: longShadow
                color: "#201d3557"
                length: 90
                fade: 1
                fill: HatchFill {
                    id: longShadowFill
                    color: "#1d3557"
                    size: 6
                }
            }

            Model {
                id: halftone
                source: "#Sphere"
                x: -205
                materials: halftoneMaterial
            }

            Model {
                id: hatch
                source: "#Sphere"
                x: -75
                materials: hatchMaterial
            }

            Model {
                id: volume
                source: "#Sphere"
                x: 55
                materials: volumeMaterial
            }

            Model {
                id: bands
                source: "#Sphere"
                x: 185
                materials: bandsMaterial
            }
        }

        Node {
            id: fills

            HalftoneFill {
                id: halftoneFill
                color: "#d02040"
                size: 7
            }

            HatchFill {
                id: hatchFill
                size: 6
                crossed: true
            }

            VolumeFill {
                id: volumeFill
                color: "#1d3557"
            }

            GradientFill {
                id: bandsFill
            }
        }
    }

    Item {
        id: __materialLibrary__

        ToonMaterial {
            id: halftoneMaterial
            objectName: "Halftone"
            baseColor: "#ffc83c"
            shadowColor: "#401d3557"
            threshold: 0.2
            feather: 0.4
            shadowFill: halftoneFill
        }

        ToonMaterial {
            id: hatchMaterial
            objectName: "Hatch"
            baseColor: "#ffffff"
            shadowColor: "#401d3557"
            threshold: 0.2
            feather: 0.4
            shadowFill: hatchFill
        }

        ToonMaterial {
            id: volumeMaterial
            objectName: "Volume"
            baseColor: "#a8dadc"
            shadowColor: "#401d3557"
            threshold: 0.2
            feather: 0.4
            shadowFill: volumeFill
        }

        ToonMaterial {
            id: bandsMaterial
            objectName: "Bands"
            baseColor: "#f0506e"
            shadowColor: "#401d3557"
            threshold: 0.2
            feather: 0.4
            shadowFill: bandsFill
        }
    }
}
