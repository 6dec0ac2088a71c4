// A lamp on three legs. Its bulb is 150 above the floor.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D

Node {
    Matte { id: oak; baseColor: "#8a5a36" }

    Repeater3D {
        model: 3

        Node {
            required property int index

            eulerRotation.y: 120 * index + 50

            Block { source: "#Cylinder"; x: 26; eulerRotation.z: 12; size: Qt.vector3d(2.6, 130, 2.6); material: oak }
        }
    }
    Block { source: "#Cylinder"; y: 122; size: Qt.vector3d(6, 11, 6); material: oak }
    Model {
        source: "meshes/shade.mesh"
        y: 132
        scale: Qt.vector3d(0.46, 0.34, 0.46)
        materials: Matte { baseColor: "#a08c70"; emissiveFactor: Qt.vector3d(1.5, 0.72, 0.24) }
    }
}
