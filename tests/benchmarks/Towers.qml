// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// 40 overlapping towers behind a sign of 24 turning models. Each model has a material of its own.
View3D {
    id: root

    property int step: 0
    property bool modelsMove: true
    property bool cameraMoves: false
    property bool shadowMap: false
    property bool highQuality: false
    property bool cast: false
    property bool crisp: false
    readonly property int modelStep: modelsMove ? step : 0

    environment: SceneEnvironment {
        backgroundMode: SceneEnvironment.Transparent
        antialiasingMode: SceneEnvironment.MSAA
        antialiasingQuality: SceneEnvironment.High
    }

    PerspectiveCamera {
        x: root.cameraMoves ? 60 * Math.sin(root.step / 60) : 0
        z: 900
        fieldOfView: 45
        clipFar: 3000
    }

    DirectionalLight {
        eulerRotation: Qt.vector3d(-15, -15, 0)
        castsShadow: root.shadowMap
        shadowMapQuality: root.highQuality ? Light.ShadowMapQualityHigh : Light.ShadowMapQualityLow
    }

    Loader3D {
        active: root.cast
        sourceComponent: CastShadow3D {
            Component.onCompleted: if (root.crisp) softness = 0
        }
    }

    Node {
        x: 120 * Math.sin(root.modelStep / 60)

        Repeater3D {
            model: 40

            Model {
                id: tower

                required property int index

                source: "#Cube"
                position: Qt.vector3d(index % 20 * 90 - 900, -330, index < 20 ? -250 : -380)
                scale: Qt.vector3d(0.85, 7 + index * 7 % 5 * 1.6, 1)
                materials: PrincipledMaterial {
                    baseColor: Qt.hsla(tower.index / 40, 0.4, 0.6, 1)
                    roughness: 0.7
                }
            }
        }
    }

    Repeater3D {
        model: 24

        Model {
            required property int index

            source: ["#Cube", "#Cylinder", "#Cone"][index % 3]
            position: Qt.vector3d(index % 8 * 85 - 300, Math.floor(index / 8) * 100 - 100, 0)
            scale: Qt.vector3d(0.55, 0.7, 0.2)
            eulerRotation.z: root.modelStep * 2 + index * 9
            materials: PrincipledMaterial {
                baseColor: "gold"
                roughness: 0.5
            }
        }
    }
}
