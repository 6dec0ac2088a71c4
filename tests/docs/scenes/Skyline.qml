import QtQuick
import QtQuick3D

// As Card, with a sky and three buildings.
Card {
    id: view

    environment.clearColor: "#9fd0e8"

    Node {
        parent: view.scene

        Repeater3D {
            model: ["#5a4a8a", "#b0703a", "#2b3a55"]

            Model {
                id: building

                required property int index
                required property color modelData

                source: "#Rectangle"
                position: Qt.vector3d(48 * index - 44, -60, -50)
                scale: Qt.vector3d(0.38, 1.3 - 0.15 * index, 1)
                materials: PrincipledMaterial { baseColor: building.modelData; lighting: PrincipledMaterial.NoLighting }
            }
        }
    }
}
