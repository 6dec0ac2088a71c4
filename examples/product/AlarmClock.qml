// A twin-bell clock, about 260 units tall, that stands on y = 0.
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D

Node {
    id: clock

    property color color

    component Disc: Model {
        property real diameter
        property real thickness

        source: "#Cylinder"
        eulerRotation.x: 90
        scale: Qt.vector3d(diameter / 100, thickness / 100, diameter / 100)
    }

    component Ball: Model {
        property real diameter

        source: "#Sphere"
        scale: Qt.vector3d(diameter / 100, diameter / 100, diameter / 100)
    }

    // Points away from the clock's centre, at `angle` degrees clockwise from twelve.
    component Spoke: Node {
        id: spoke

        property real angle
        property real from
        property real to
        property real width
        property Material material

        eulerRotation.z: -angle

        Model {
            source: "#Cylinder"
            y: (spoke.from + spoke.to) / 2
            scale: Qt.vector3d(spoke.width / 100, (spoke.to - spoke.from) / 100, spoke.width / 100)
            materials: spoke.material
        }
    }

    PrincipledMaterial { id: enamel; baseColor: clock.color; roughness: 0.35 }
    PrincipledMaterial { id: brass; baseColor: "#f2b84b"; roughness: 0.3 }
    PrincipledMaterial { id: dial; baseColor: "#fffaf0"; lighting: PrincipledMaterial.NoLighting }
    PrincipledMaterial { id: ink; baseColor: "#23283a"; roughness: 0.8 }

    Node {
        y: 108

        Model { source: "#Sphere"; scale: Qt.vector3d(1.9, 1.9, 1.4); materials: enamel }
        Disc { z: 56; diameter: 140; thickness: 30; materials: brass }
        Disc { z: 57; diameter: 128; thickness: 30; materials: dial }

        Node {
            z: 73

            Repeater3D {
                model: 12
                Spoke {
                    required property int index

                    angle: 30 * index
                    from: index % 3 ? 52 : 46
                    to: 57
                    width: index % 3 ? 2 : 4
                    material: ink
                }
            }
            Spoke { z: 2; angle: 305; from: 0; to: 32; width: 6; material: ink }
            Spoke { z: 3; angle: 60; from: 0; to: 46; width: 4.5; material: ink }
            Spoke {
                z: 6; from: -12; to: 50; width: 2; material: enamel
                NumberAnimation on angle { from: 200; to: 560; duration: 60000; loops: Animation.Infinite }
            }
            Ball { z: 5; diameter: 11; materials: brass }
        }

        Spoke { from: 90; to: 122; width: 5; material: brass }
        Ball { y: 124; diameter: 16; materials: brass }

        Repeater3D {
            model: [-1, 1]
            Node {
                id: side

                required property int modelData

                Spoke {
                    angle: 33 * side.modelData; from: 90; to: 134; width: 7; material: brass
                    Model { source: "#Sphere"; y: 114; scale: Qt.vector3d(0.78, 0.4, 0.78); materials: enamel }
                    Ball { y: 138; diameter: 13; materials: brass }
                }
                Spoke {
                    angle: 148 * side.modelData; from: 85; to: 114; width: 11; material: brass
                    Ball { y: 114; diameter: 22; materials: brass }
                }
            }
        }
    }
}
