// The house in its garden. The meshes are those of the cel example.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import Shadows3D

Node {
    id: garden

    property bool night
    property bool porchLit
    property bool pathLit
    // The kind, x, z, turn and size.
    readonly property var plan: [
        ["cottage", 0, 0, 0, 1.9], ["mailbox", 105, 300, 0, 1.1],
        ["tree", -340, 60, 0, 1.4], ["tree", 330, -130, 70, 1.5], ["tree", -560, 330, 120, 1.3], ["tree", 640, -60, 200, 1.3],
        ["pine", -250, -260, 0, 1.5], ["pine", -520, -90, 0, 1.3], ["pine", 90, -400, 0, 1.6], ["pine", 520, -420, 0, 1.5],
        ["pine", 560, 200, 0, 1.2], ["pine", -700, 120, 0, 1.5], ["pine", 330, -620, 0, 1.4], ["tree", -330, 640, 40, 1],
        ["bush", 215, 110, 0, 1.3], ["bush", -190, 160, 60, 1.1], ["bush", 420, 380, 20, 1.3], ["rock", -130, 470, 0, 1.3],
        ["flowers", -105, 230, 0, 1.2], ["flowers", 150, 215, 40, 1.2], ["flowers", 250, 460, 0, 1.4], ["mushrooms", -290, 250, 0, 1.2],
        ["fence", -150, 310, 0, 1.2], ["fence", -290, 310, 0, 1.2], ["fence", 210, 310, 0, 1.2], ["fence", 350, 310, 0, 1.2]
    ]

    DirectionalLight {
        eulerRotation: Qt.vector3d(-42, -35, 0)
        color: garden.night ? "#7080d0" : "#fff4e0"
        ambientColor: garden.night ? "#343c68" : "#9098a8"
        brightness: garden.night ? 0.35 : 0.9

        CastShadow3D { color: garden.night ? "#50000418" : "#60184858"; softness: 0.06 }
    }
    PointLight { y: 130; z: 200; color: "#ffb060"; brightness: garden.porchLit && garden.night ? 5 : 0 }
    PointLight { x: -70; y: 90; z: 420; color: "#ffc880"; brightness: garden.pathLit && garden.night ? 3 : 0 }

    PrincipledMaterial { id: colours; roughness: 0.9 }
    PrincipledMaterial { id: stone; baseColor: "#efe3cc"; roughness: 1 }
    Model {
        source: "#Rectangle"
        eulerRotation.x: -90
        scale: Qt.vector3d(140, 140, 1)
        castsShadows: false
        materials: PrincipledMaterial { baseColor: "#a9d6a0"; roughness: 1 }
    }
    Repeater3D {
        model: 9

        Model {
            required property int index

            source: "#Cylinder"
            position: Qt.vector3d(index % 2 ? 10 : -10, 0, 170 + 66 * index)
            scale: Qt.vector3d(0.75, 0.08, 0.52)
            materials: stone
        }
    }
    Repeater3D {
        model: garden.plan

        Model {
            required property var modelData

            source: `../cel/props/${modelData[0]}.mesh`
            position: Qt.vector3d(modelData[1], 0, modelData[2])
            eulerRotation.y: modelData[3]
            scale: Qt.vector3d(1, 1, 1).times(modelData[4])
            materials: colours
        }
    }
}
