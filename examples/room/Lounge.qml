// A sofa under a print, with a rug and a coffee table.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D

Node {
    component Cushion: Block {
        source: "meshes/cushion.mesh"
        material: Matte { baseColor: "#bd6a4c" }
    }
    component Disc: Block {
        source: "#Cylinder"
    }

    Matte { id: oak; baseColor: "#a87448"; roughness: 0.6 }
    Matte { id: cream; baseColor: "#f4ecdd" }
    Matte { id: ochre; baseColor: "#e0a53c" }
    Matte { id: teal; baseColor: "#3f6660" }
    Matte { id: clay; baseColor: "#c4663f" }

    Cushion { y: 17; size: Qt.vector3d(204, 15, 84) }
    Cushion { y: 19; z: -36; size: Qt.vector3d(200, 56, 15) }
    Repeater3D {
        model: [-1, 1]

        Node {
            id: side

            required property int modelData

            Cushion { position: Qt.vector3d(98 * side.modelData, 17, 0); size: Qt.vector3d(17, 44, 86) }
            Cushion { position: Qt.vector3d(45 * side.modelData, 30, 6); size: Qt.vector3d(90, 16, 76) }
            Cushion { position: Qt.vector3d(45 * side.modelData, 44, -18); eulerRotation.x: -12; size: Qt.vector3d(89, 42, 18) }
            Disc { position: Qt.vector3d(90 * side.modelData, 0, 32); size: Qt.vector3d(4, 20, 4); material: oak }
            Disc { position: Qt.vector3d(90 * side.modelData, 0, -32); size: Qt.vector3d(4, 20, 4); material: oak }
        }
    }
    Block { source: "meshes/pillow.mesh"; position: Qt.vector3d(-64, 44, 10); eulerRotation: Qt.vector3d(-22, 24, 0); size: Qt.vector3d(44, 42, 15); material: cream }
    Block { source: "meshes/pillow.mesh"; position: Qt.vector3d(64, 44, 10); eulerRotation: Qt.vector3d(-24, -22, 0); size: Qt.vector3d(42, 40, 15); material: ochre }

    Node {
        position: Qt.vector3d(22, 128, -48)

        Block { size: Qt.vector3d(66, 88, 4); material: oak }
        Block { y: 2; z: 1; size: Qt.vector3d(62, 84, 2.4); material: cream }
        Disc { position: Qt.vector3d(7, 56, 2.2); eulerRotation.x: 90; size: Qt.vector3d(30, 0.1, 30); material: clay }
        Block { position: Qt.vector3d(-10, 12, 2.3); size: Qt.vector3d(24, 42, 0.2); material: teal }
        Block { position: Qt.vector3d(12, 12, 2.3); size: Qt.vector3d(20, 18, 0.2); material: ochre }
    }

    Disc { position: Qt.vector3d(0, 0, 135); size: Qt.vector3d(290, 1, 210); material: Matte { baseColor: "#e6dcc8" } }

    Node {
        position: Qt.vector3d(-5, 1, 135)

        Disc { y: 37; size: Qt.vector3d(92, 3, 92); material: oak }
        Repeater3D {
            model: 3

            Node {
                required property int index

                eulerRotation.y: 120 * index + 15

                Disc { x: 40; eulerRotation.z: 16; size: Qt.vector3d(3.4, 39, 3.4); material: oak }
            }
        }
        Block { position: Qt.vector3d(14, 40, 10); eulerRotation.y: 20; size: Qt.vector3d(28, 3, 20); material: teal }
        Block { position: Qt.vector3d(14, 43, 10); eulerRotation.y: 4; size: Qt.vector3d(23, 2, 17); material: cream }
        Model { source: "meshes/vase.mesh"; position: Qt.vector3d(-18, 40, -4); scale: Qt.vector3d(0.17, 0.24, 0.17); materials: cream }
    }
}
