// Converted from glTF by Qt's balsam. Its run is written as bindings, since not every Qt has QtQuick.Timeline. It is in
// centimetres, and faces +x.
import QtQuick
import QtQuick3D

Node {
    id: fox

    // Goes from 0 to 1 in two steps.
    property real stride: 0

    function wave(beats: int, lag: real): real {
        return Math.cos(2 * Math.PI * (beats * stride - lag / 360));
    }

    Node {
        id: hips

        position: Qt.vector3d(0, 54 + 4.5 * fox.wave(2, 20), 0)
        eulerRotation: Qt.vector3d(0, 7 * fox.wave(1, 0), -13)

        Node {
            id: chest

            position: Qt.vector3d(0, 18, 0)
            eulerRotation: Qt.vector3d(0, -17 * fox.wave(1, 0), 2 * fox.wave(2, 90))

            Node {
                id: head

                position: Qt.vector3d(1, 22, 0)
                eulerRotation: Qt.vector3d(0, -26 + 8 * fox.wave(1, 0), 15 + 2.5 * fox.wave(2, 150))

                Node { id: earL; position: Qt.vector3d(-4, 40, -18); eulerRotation: Qt.vector3d(0, 0, 8 + 8 * fox.wave(2, 180)) }
                Node { id: earR; position: Qt.vector3d(-4, 40, 18); eulerRotation: Qt.vector3d(0, 0, 8 + 8 * fox.wave(2, 180)) }
            }
            Node {
                id: armL

                position: Qt.vector3d(0, 12, -15)
                eulerRotation: Qt.vector3d(20, 0, -58 * fox.wave(1, 180))

                Node { id: forearmL; position: Qt.vector3d(0, -17, -8); eulerRotation: Qt.vector3d(0, 0, 52 + 10 * fox.wave(1, 180)) }
            }
            Node {
                id: armR

                position: Qt.vector3d(0, 12, 15)
                eulerRotation: Qt.vector3d(-24, 0, -58 * fox.wave(1, 0))

                Node { id: forearmR; position: Qt.vector3d(0, -17, 8); eulerRotation: Qt.vector3d(0, 0, 52 + 10 * fox.wave(1, 0)) }
            }
            Node {
                id: scarf1

                position: Qt.vector3d(-12, 21, 5)
                eulerRotation: Qt.vector3d(14 * fox.wave(1, 90), 0, 14 + 7 * fox.wave(2, 90))

                Node {
                    id: scarf2

                    position: Qt.vector3d(-16, 2, 4)
                    eulerRotation: Qt.vector3d(14 * fox.wave(1, 145), 0, 12 * fox.wave(2, 175))

                    Node { id: scarf3; position: Qt.vector3d(-16, 1, 3); eulerRotation: Qt.vector3d(14 * fox.wave(1, 200), 0, 17 * fox.wave(2, 260)) }
                }
            }
        }
        Node {
            id: thighL

            position: Qt.vector3d(0, -2, -9)
            eulerRotation: Qt.vector3d(0, 0, 16 + 48 * fox.wave(1, 180))

            Node {
                id: shinL

                position: Qt.vector3d(1, -22, -1)
                eulerRotation: Qt.vector3d(0, 0, -50 + 40 * fox.wave(1, 245))

                Node { id: footL; position: Qt.vector3d(-1, -20, 0); eulerRotation: Qt.vector3d(0, 0, -8 + 20 * fox.wave(1, 190)) }
            }
        }
        Node {
            id: thighR

            position: Qt.vector3d(0, -2, 9)
            eulerRotation: Qt.vector3d(0, 0, 16 + 48 * fox.wave(1, 0))

            Node {
                id: shinR

                position: Qt.vector3d(1, -22, 1)
                eulerRotation: Qt.vector3d(0, 0, -50 + 40 * fox.wave(1, 65))

                Node { id: footR; position: Qt.vector3d(-1, -20, 0); eulerRotation: Qt.vector3d(0, 0, -8 + 20 * fox.wave(1, 10)) }
            }
        }
        Node {
            id: tail1

            position: Qt.vector3d(-10, -2, 0)
            eulerRotation: Qt.vector3d(0, 9 * fox.wave(1, 90), 14 + 6 * fox.wave(2, 165))

            Node {
                id: tail2

                position: Qt.vector3d(-20, 2, 0)
                eulerRotation: Qt.vector3d(0, 9 * fox.wave(1, 135), 4 + 6 * fox.wave(2, 215))

                Node { id: tail3; position: Qt.vector3d(-22, 6, 0); eulerRotation: Qt.vector3d(0, 9 * fox.wave(1, 180), 4 + 6 * fox.wave(2, 265)) }
            }
        }
        Node { id: bag; position: Qt.vector3d(-3, 12, 20); eulerRotation: Qt.vector3d(-2 - 2 * fox.wave(2, 150), 0, -8 + 9 * fox.wave(2, 170)) }
    }

    Model {
        source: "body.mesh"
        materials: PrincipledMaterial {
            baseColorMap: Texture { source: "fox.png"; generateMipmaps: true; mipFilter: Texture.Linear }
            roughness: 0.7
            alphaMode: PrincipledMaterial.Opaque
        }
        skin: Skin {
            joints: [
                hips, chest, head, thighL, shinL, footL, armL, forearmL, earL, thighR, shinR, footR, armR, forearmR,
                earR, tail1, scarf1, tail2, scarf2, tail3, scarf3, bag
            ]
            inverseBindPoses: [
                [0, 54, 0], [0, 72, 0], [1, 94, 0], [0, 52, -9], [1, 30, -10], [0, 10, -10], [0, 84, -15],
                [0, 67, -23], [-3, 134, -18], [0, 52, 9], [1, 30, 10], [0, 10, 10], [0, 84, 15], [0, 67, 23],
                [-3, 134, 18], [-10, 52, 0], [-12, 93, 5], [-30, 54, 0], [-28, 95, 9], [-52, 60, 0], [-44, 96, 12],
                [-3, 66, 20]
            ].map(([x, y, z]) => Qt.matrix4x4(1, 0, 0, -x, 0, 1, 0, -y, 0, 0, 1, -z, 0, 0, 0, 1))
        }
    }
}
