// A desk with a glowing screen and a stool, under a shelf.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D

Node {
    Matte { id: oak; baseColor: "#c99a68"; roughness: 0.6 }
    Matte { id: steel; baseColor: "#2e3338"; roughness: 0.5 }
    Matte { id: cream; baseColor: "#f4ecdd" }

    Block { y: 72; size: Qt.vector3d(140, 3, 64); material: oak }
    Repeater3D {
        model: 4

        Block {
            required property int index

            position: Qt.vector3d(index % 2 ? 65 : -65, 0, index < 2 ? 27 : -27)
            size: Qt.vector3d(3, 72, 3)
            material: steel
        }
    }

    Node {
        position: Qt.vector3d(-18, 75, -10)
        eulerRotation.y: -8

        Block { size: Qt.vector3d(20, 1, 14); material: steel }
        Block { z: -2; size: Qt.vector3d(4, 20, 2); material: steel }
        Block { y: 11; size: Qt.vector3d(62, 37, 2); material: steel }
        Block { z: 26; size: Qt.vector3d(36, 1.4, 12); material: cream }
        Model {
            source: "#Rectangle"
            position: Qt.vector3d(0, 29.5, 1.1)
            scale: Qt.vector3d(0.6, 0.35, 1)
            materials: PrincipledMaterial {
                baseColor: "black"
                specularAmount: 0
                emissiveFactor: Qt.vector3d(1.3, 1.3, 1.3)
                emissiveMap: Texture {
                    sourceItem: Rectangle {
                        width: 240
                        height: 140
                        gradient: Gradient {
                            GradientStop { position: 0; color: "#3a6df0" }
                            GradientStop { position: 0.8; color: "#a8ecff" }
                        }

                        Rectangle { x: 156; y: 26; width: 36; height: 36; radius: 18; color: "white" }
                        Rectangle { x: 10; y: 72; width: 150; height: 150; rotation: 45; color: "#4a62c8" }
                        Rectangle { x: 110; y: 108; width: 150; height: 150; rotation: 45; color: "#27348b" }
                    }
                }
            }
        }
    }

    Node {
        position: Qt.vector3d(-8, 0, 62)

        Block { source: "#Cylinder"; y: 44; size: Qt.vector3d(38, 4, 38); material: Matte { baseColor: "#e0a53c" } }
        Repeater3D {
            model: 4

            Node {
                required property int index

                eulerRotation.y: 90 * index + 25

                Block { source: "#Cylinder"; x: 21; eulerRotation.z: 11; size: Qt.vector3d(2.4, 46, 2.4); material: steel }
            }
        }
    }

    Node {
        position: Qt.vector3d(0, 168, -22)

        Block { size: Qt.vector3d(120, 3, 22); material: oak }
        Model { source: "meshes/vase.mesh"; x: 34; y: 3; scale: Qt.vector3d(0.16, 0.27, 0.16); materials: cream }
        Repeater3D {
            model: ["#c4663f", "#f4ecdd", "#e0a53c", "#2e3338", "#f4ecdd", "#b9583c"]

            Block {
                id: book

                required property int index
                required property color modelData

                position: Qt.vector3d(-50 + 4.6 * index + (index === 5 ? 8 : 0), 3, 0)
                eulerRotation.z: index === 5 ? 20 : 0
                size: Qt.vector3d(4.2, 22 + index * 5 % 7, 16)
                material: Matte { baseColor: book.modelData }
            }
        }
    }
}
