// The floor and the props: a pergola whose slats stripe the ground, steps, pot plants and a pane of glass.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D

Node {
    id: root

    // A box of this size, which stands on its position.
    component Block: Model {
        property vector3d size

        source: "#Cube"
        pivot.y: -50
        scale: size.times(0.01)
    }

    component Plant: Node {
        id: plant

        property real tall

        Model { source: "#Cylinder"; y: 18; scale: Qt.vector3d(0.4, 0.36, 0.4); materials: clay }
        Model { source: "#Cylinder"; y: plant.tall / 2; scale: Qt.vector3d(0.035, plant.tall / 100, 0.035); materials: wood }
        Model { source: "#Sphere"; y: plant.tall; scale: Qt.vector3d(0.56, 0.56, 0.56); materials: leaves }
    }

    PrincipledMaterial { id: stone; baseColor: "#eadbc4"; roughness: 1; specularAmount: 0 }
    PrincipledMaterial { id: plaster; baseColor: "#f6eee0"; roughness: 1 }
    PrincipledMaterial { id: wood; baseColor: "#a9784e"; roughness: 0.8 }
    PrincipledMaterial { id: clay; baseColor: "#d08a62"; roughness: 1 }
    PrincipledMaterial { id: leaves; baseColor: "#6d9c66"; roughness: 1 }

    Model { source: "#Rectangle"; eulerRotation.x: -90; scale: Qt.vector3d(200, 200, 1); materials: stone }

    Repeater3D {
        model: 3

        Block {
            required property int index

            position: Qt.vector3d(-30, 14 * index, -190 - 16 * index)
            size: Qt.vector3d(300, 14, 110 - 32 * index)
            materials: plaster
        }
    }

    Node {
        position: Qt.vector3d(-300, 0, -20)

        Block { z: -130; size: Qt.vector3d(16, 190, 16); materials: plaster }
        Block { z: 130; size: Qt.vector3d(16, 190, 16); materials: plaster }
        Block { y: 190; size: Qt.vector3d(14, 10, 310); materials: wood }
        Repeater3D {
            model: 9

            Block {
                required property int index

                position: Qt.vector3d(0, 200, 34 * index - 136)
                size: Qt.vector3d(120, 5, 13)
                materials: wood
            }
        }
    }

    Plant { position: Qt.vector3d(150, 0, -150); tall: 110 }
    Plant { position: Qt.vector3d(-130, 42, -222); tall: 80 }

    Block {
        position: Qt.vector3d(120, 0, -75)
        size: Qt.vector3d(70, 50, 2)
        materials: PrincipledMaterial { baseColor: "#6070c8d0"; alphaMode: PrincipledMaterial.Blend; roughness: 0.1 }
    }
}
