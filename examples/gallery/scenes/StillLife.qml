// Three solids that stand on y = 0, or the user's model in their place.
import QtQuick
import QtQuick3D

Node {
    id: life

    property url model
    // Takes the place of their own materials.
    property Material material
    // Stands the cube on a corner and lifts the cone.
    property bool tumbled
    readonly property bool custom: String(model) !== ""

    Node {
        visible: !life.custom

        Model {
            source: "#Cube"
            position: Qt.vector3d(-135, life.tumbled ? 86.6 : 50, 0)
            eulerRotation: life.tumbled ? Qt.vector3d(35.26, 10, 45) : Qt.vector3d(0, 32, 0)
            materials: life.material ?? teal
        }
        Model {
            source: "#Cone"
            position: Qt.vector3d(0, life.tumbled ? 45 : 0, -30)
            scale: Qt.vector3d(1.15, 1.85, 1.15)
            materials: life.material ?? yellow
        }
        Model {
            source: "#Sphere"
            position: Qt.vector3d(120, 60, 25)
            scale: Qt.vector3d(1.2, 1.2, 1.2)
            materials: life.material ?? red
        }
    }

    Loader3D {
        id: loader

        active: life.custom
        source: "FittedModel.qml"
    }
    Binding { target: loader.item; property: "file"; value: life.model }
    Binding { target: loader.item; property: "material"; value: life.material }

    Matte { id: teal; baseColor: "#2fb5a8" }
    Matte { id: yellow; baseColor: "#f9c644" }
    Matte { id: red; baseColor: "#ee5a36" }
}
