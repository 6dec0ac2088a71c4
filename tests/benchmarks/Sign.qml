// qmllint disable unqualified
import QtQuick
import QtQuick3D

// 24 small, turning, lit models over the middle third of the view.
Repeater3D {
    id: root

    property int step: 0
    property Material material: PrincipledMaterial {
        baseColor: "#f0a020"
        roughness: 0.4
    }

    model: 24

    Model {
        required property int index

        source: ["#Cube", "#Cylinder", "#Sphere"][index % 3]
        position: Qt.vector3d((index % 6 - 2.5) * 71, (Math.floor(index / 6) - 1.5) * 60, 0)
        scale: Qt.vector3d(0.38, 0.38, 0.38)
        eulerRotation: Qt.vector3d(index * 20 + root.step * 2, root.step * 3, 0)
        materials: root.material
    }
}
