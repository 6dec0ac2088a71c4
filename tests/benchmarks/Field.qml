// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// A square field of boxes on a floor, which the camera flies over. It sees `seen` of them at the most.
View3D {
    id: root

    property int step: 0
    property int boxes: 100
    property int seen: boxes
    property int lights: 1
    property bool shadowMap: false
    property bool cast: false
    readonly property int side: Math.round(Math.sqrt(boxes))

    PerspectiveCamera {
        id: camera

        x: 20 * Math.sin(root.step / 10)
        y: 90 * Math.sqrt(root.seen)
        eulerRotation.x: -90
        clipNear: y / 2
        clipFar: 2 * y
        frustumCullingEnabled: true
    }

    Repeater3D {
        model: root.lights

        DirectionalLight {
            required property int index

            eulerRotation: Qt.vector3d(-50, 45 * index - 30, 0)
            brightness: 1 / root.lights
            castsShadow: root.shadowMap
            shadowMapQuality: Light.ShadowMapQualityHigh
            shadowMapFar: camera.clipFar
            shadowFactor: 75
            shadowFilter: 1 // before Qt 6.8, the default blur wipes out the shadows of small boxes

            Loader3D {
                active: root.cast
                sourceComponent: CastShadow3D {}
            }
        }
    }

    PrincipledMaterial {
        id: grey

        baseColor: "#b8c4d0"
    }

    Model {
        source: "#Rectangle"
        eulerRotation.x: -90
        scale: Qt.vector3d(2 * root.side, 2 * root.side, 1)
        castsShadows: !root.shadowMap // with Qt's default bias, the floor would shade itself
        materials: grey
    }

    Repeater3D {
        model: root.boxes

        Model {
            required property int index

            source: "#Cube"
            position: Qt.vector3d(index % root.side - root.side / 2, 0.4, Math.floor(index / root.side) - root.side / 2).times(100)
            scale: Qt.vector3d(0.4, 0.8, 0.4)
            materials: grey
        }
    }
}
