// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// 30 cars on a long road, seen from behind the first. Each car declares its own shadows.
View3D {
    id: root

    property int step: 0
    property bool shadowMap: false
    property bool cast: false
    property bool contact: false

    environment: SceneEnvironment {
        antialiasingMode: SceneEnvironment.MSAA
    }
    camera: PerspectiveCamera {
        x: 40 * Math.sin(root.step / 20)
        y: 420
        z: 900 - 10 * root.step
        eulerRotation.x: -18
        fieldOfView: 45
        clipFar: 12000
    }

    DirectionalLight {
        eulerRotation: Qt.vector3d(-40, -60, 0)
        ambientColor: "#303030"
        castsShadow: root.shadowMap
        shadowMapQuality: Light.ShadowMapQualityHigh
        shadowFactor: 75
        // Cascades came in Qt 6.8.
        Component.onCompleted: if ("csmNumSplits" in this) Object.assign(this, { csmNumSplits: 3, shadowMapFar: 12000 })
    }

    PrincipledMaterial {
        id: rubber

        baseColor: "#282828"
    }

    Model {
        source: "#Rectangle"
        eulerRotation.x: -90
        scale: Qt.vector3d(30, 400, 1)
        materials: PrincipledMaterial {
            baseColor: "#b0b4b8"
        }
    }

    Repeater3D {
        model: 30

        Node {
            id: car

            required property int index
            readonly property Material paint: PrincipledMaterial {
                baseColor: Qt.hsla(car.index / 7 % 1, 0.7, 0.5, 1)
            }

            x: (index % 3 - 1) * 380
            z: -280 * index - (8 + 2 * (index % 3)) * root.step

            Model { source: "#Cube"; y: 60; scale: Qt.vector3d(1.7, 0.6, 4); materials: car.paint }
            Model { source: "#Cube"; y: 115; z: 20; scale: Qt.vector3d(1.5, 0.5, 2); materials: car.paint }

            Repeater3D {
                model: 4

                Model {
                    required property int index

                    source: "#Cylinder"
                    position: Qt.vector3d(index % 2 ? 80 : -80, 32, index < 2 ? 130 : -130)
                    eulerRotation.z: 90
                    scale: Qt.vector3d(0.64, 0.22, 0.64)
                    materials: rubber
                }
            }

            Loader3D {
                active: root.cast
                sourceComponent: CastShadow3D {}
            }

            Loader3D {
                active: root.contact
                sourceComponent: ContactShadow3D {}
            }
        }
    }
}
