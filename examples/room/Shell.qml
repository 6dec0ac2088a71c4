// The floor, the walls, the ceiling and the window, with the evening sky outside.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D

Node {
    Matte { id: plaster; baseColor: "#e9dccb" }
    Matte { id: white; baseColor: "#f6f0e6" }
    Matte { id: steel; baseColor: "#2e3338" }

    Repeater3D {
        model: 30

        Block {
            id: plank

            required property int index

            position: Qt.vector3d(-250 + 22 * index, -4, 150)
            size: Qt.vector3d(22, 4, 720)
            material: PrincipledMaterial { baseColor: Qt.darker("#c99a68", 1 + plank.index * 7 % 5 / 28); roughness: 0.55 }
        }
    }
    Block { position: Qt.vector3d(60, -10, 150); size: Qt.vector3d(700, 9, 740); material: Matte { baseColor: "#6b4a30" } }
    Block { position: Qt.vector3d(60, 290, 150); size: Qt.vector3d(700, 20, 740); material: white }

    // The back wall.
    Block { position: Qt.vector3d(60, 0, -210); size: Qt.vector3d(700, 290, 20); material: plaster }
    Block { position: Qt.vector3d(60, 0, -199); size: Qt.vector3d(640, 10, 2); material: white }
    Block { position: Qt.vector3d(282, 0, -199); size: Qt.vector3d(236, 290, 3); material: Matte { baseColor: "#62908a" } }

    // The left wall, round the window.
    Block { position: Qt.vector3d(-270, 0, -175); size: Qt.vector3d(20, 290, 50); material: plaster }
    Block { position: Qt.vector3d(-270, 0, 315); size: Qt.vector3d(20, 290, 410); material: plaster }
    Block { position: Qt.vector3d(-270, 0, -20); size: Qt.vector3d(20, 42, 260); material: plaster }
    Block { position: Qt.vector3d(-270, 262, -20); size: Qt.vector3d(20, 28, 260); material: plaster }
    Block { position: Qt.vector3d(-259, 0, 150); size: Qt.vector3d(2, 10, 700); material: white }
    Block { position: Qt.vector3d(-265, 42, -20); size: Qt.vector3d(30, 4, 272); material: white }

    Repeater3D {
        model: 5

        Block {
            required property int index

            position: Qt.vector3d(-274, 46, -148 + 64 * index)
            size: Qt.vector3d(4, 216, 4)
            material: steel
        }
    }
    Repeater3D {
        model: 4

        Block {
            required property int index

            position: Qt.vector3d(-274, 46 + 71 * index, -20)
            size: Qt.vector3d(3, 3, 260)
            material: steel
        }
    }

    Model {
        source: "#Rectangle"
        position: Qt.vector3d(-330, 150, -100)
        eulerRotation.y: 90
        scale: Qt.vector3d(6, 3.4, 1)
        castsShadows: false
        receivesShadows: false
        materials: PrincipledMaterial {
            baseColor: "black"
            specularAmount: 0
            emissiveFactor: Qt.vector3d(1.6, 1.6, 1.6)
            emissiveMap: Texture {
                sourceItem: Rectangle {
                    width: 16
                    height: 128
                    gradient: Gradient {
                        GradientStop { position: 0; color: "#9cc0e8" }
                        GradientStop { position: 0.55; color: "#ffe6c4" }
                        GradientStop { position: 1; color: "#ffb070" }
                    }
                }
            }
        }
    }
}
