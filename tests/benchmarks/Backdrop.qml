// qmllint disable unqualified
import QtQuick
import QtQuick3D

// The camera, the light, and 40 lit boxes that fill most of the view.
Node {
    id: root

    property int step: 0
    property int cameraStep: 0
    readonly property alias cameraPosition: camera.position
    property bool shadowMap: false
    property Material material: PrincipledMaterial {
        baseColor: "#b8c4d0"
        roughness: 0.6
    }

    PerspectiveCamera {
        id: camera

        x: 20 * Math.sin(root.cameraStep / 10)
        y: 10 * Math.sin(root.cameraStep / 7)
        z: 623.5 // a unit is a px at z = 0
    }

    DirectionalLight {
        eulerRotation: Qt.vector3d(-15, -20, 0)
        castsShadow: root.shadowMap
        shadowMapQuality: Light.ShadowMapQualityHigh
        shadowFactor: 75
    }

    Repeater3D {
        model: 40

        Model {
            required property int index

            source: "#Cube"
            position: Qt.vector3d((index % 8 - 3.5) * 195, (Math.floor(index / 8) - 2) * 175, -190)
            scale: Qt.vector3d(1.8, 1.6, 1)
            eulerRotation.y: 8 * Math.sin(index + root.step / 10)
            materials: root.material
        }
    }
}
