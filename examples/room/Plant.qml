// A rubber plant of three stems, whose leaves wind round them by the golden angle.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D

Node {
    PrincipledMaterial { id: green; baseColor: "#3f7a45"; roughness: 0.45; cullMode: Material.NoCulling }
    Matte { id: bark; baseColor: "#5a4630" }

    Model { source: "meshes/pot.mesh"; scale: Qt.vector3d(0.46, 0.42, 0.46); materials: Matte { baseColor: "#c4663f" } }
    Block { source: "#Cylinder"; y: 36; size: Qt.vector3d(41, 3, 41); material: bark }

    Repeater3D {
        model: [Qt.vector3d(3, 0, 150), Qt.vector3d(17, 50, 112), Qt.vector3d(16, 250, 92)]

        Node {
            id: stem

            // Its lean, its heading and its length.
            required property vector3d modelData

            y: 36
            eulerRotation: Qt.vector3d(modelData.x, modelData.y, 0)

            Block { source: "#Cylinder"; size: Qt.vector3d(1.8, stem.modelData.z, 1.8); material: bark }
            Repeater3D {
                model: Math.floor(stem.modelData.z / 9) - 3

                Model {
                    required property int index

                    source: "meshes/leaf.mesh"
                    y: stem.modelData.z - 9 * index
                    eulerRotation: Qt.vector3d(Math.min(-72 + 13 * index, -22 - index % 3 * 9), 137.5 * index, 14 * (index % 3 - 1))
                    pivot.z: -2
                    scale: Qt.vector3d(1, 1, 1).times(Math.min(0.26 + 0.035 * index, 0.4))
                    materials: green
                }
            }
        }
    }
}
