// A floor at y = 0, a flight of steps that rises away from z = 0, and a wall behind it.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D

Node {
    id: steps

    readonly property int count: 7
    readonly property real rise: 36
    readonly property real tread: 36

    PrincipledMaterial { id: plaster; baseColor: "#ff9a6b"; roughness: 1; specularAmount: 0 }
    PrincipledMaterial { id: stone; baseColor: "#ff8360"; roughness: 1; specularAmount: 0 }

    Model {
        source: "#Rectangle"
        eulerRotation.x: -90
        scale: Qt.vector3d(40, 20, 1)
        materials: stone
    }

    Repeater3D {
        model: steps.count

        Model {
            required property int index

            source: "#Cube"
            y: (index + 0.5) * steps.rise
            z: -200 - index * steps.tread
            scale: Qt.vector3d(40, steps.rise / 100, 4)
            materials: stone
        }
    }

    Model {
        source: "#Rectangle"
        position: Qt.vector3d(0, 600, -steps.count * steps.tread - 20)
        scale: Qt.vector3d(40, 12, 1)
        materials: plaster
    }
}
