// A village on a small planet, whose road runs round the z axis. Its meshes were converted from glTF by Qt's balsam, and
// have their colours in their vertices.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D

Node {
    id: planet

    property real seconds: 0
    // What stands along a third of the road: the kind, and then as on Prop.
    readonly property var street: [
        ["cottage", 21, -205, -12, 1.12], ["mailbox", 16, -88, -20, 1], ["bush", 36, -130, 0, 1], ["tree", 44, -215, 20, 1.1],
        ["pine", 34, -350, 0, 1], ["fence", 8, -84, 0, 1], ["fence", -13, -84, 0, 1], ["fence", 67, -84, 0, 1],
        ["tree", -27, -165, -15, 1], ["bush", -17, -250, 20, 0.9], ["pine", -41, -190, 0, 1], ["pine", -44, -300, 0, 0.8],
        ["rock", -29, -100, 0, 1], ["bush", -53, -120, 0, 1.1], ["rock", 56, -110, 80, 1.3], ["pine", 61, -260, 0, 1.1],
        ["mushrooms", 13, 112, 20, 1], ["flowers", -5, 108, 20, 0.9], ["rock", -17, 140, 30, 0.9], ["flowers", 24, 140, 10, 1],
        ["bush", 37, 150, 10, 0.9], ["mushrooms", -40, 105, 0, 1.1], ["flowers", -27, 100, 30, 1], ["flowers", 54, 110, 20, 1],
        ["grass", 3, 92, 20, 1], ["grass", 5, 165, 30, 1.1], ["grass", -13, 90, 10, 0.8], ["grass", 20, 88, 30, 0.9],
        ["grass", -8, 200, 20, 1], ["grass", 17, 205, 10, 1], ["grass", 44, 95, 20, 1], ["grass", -49, 160, 20, 1],
        ["grass", 64, 170, 20, 1], ["grass", -32, 185, 30, 1], ["flowers", 28, -90, 20, 0.9], ["grass", -20, -84, 20, 1]
    ]

    PrincipledMaterial { id: colours; roughness: 0.8 }
    Model { source: "props/planet.mesh"; materials: colours }

    Repeater3D {
        model: 3 * planet.street.length

        Prop {
            required property int index
            readonly property var entry: planet.street[index % planet.street.length]

            kind: entry[0]
            paint: colours
            along: entry[1] + 120 * Math.floor(index / planet.street.length)
            aside: entry[2]
            turn: entry[3]
            size: entry[4]
        }
    }

    Repeater3D {
        model: 3

        Prop {
            required property int index

            kind: "mill"
            paint: colours
            along: 120 * index + 3
            aside: -400
            turn: 15
            size: 1.15

            Model { source: "props/sails.mesh"; y: 172; z: 56; eulerRotation.z: 20 - 25 * planet.seconds; materials: colours }
        }
    }
}
