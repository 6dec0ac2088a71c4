// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// Cubes that drive round on a floor and turn, each with a shadow of its own colour and size, or all under one shadow.
View3D {
    id: root

    property int step: 0
    property int owners: 200
    // "outline", "contact", "drop", "cast", or empty for no shadows.
    property string shadow
    property bool each: true
    // Whether the cubes also hop and tumble, so that their contact shadows change in every frame.
    property bool tumbles: false

    component Owner: Node {
        id: owner

        required property int index
        property int step: 0
        property bool tumbles: false
        property Material material
        readonly property color tint: Qt.hsla(index / 17 % 1, 0.7, 0.2, 0.8)
        readonly property real size: 1 + index % 5 / 4

        position: Qt.vector3d((index % 20 - 9.5) * 100 + 15 * Math.sin(index + step / 8), 0,
                              (4.5 - Math.floor(index / 20)) * 130 + 15 * Math.cos(index + step / 8))
        eulerRotation.y: 7 * index + 2 * step

        Model {
            source: "#Cube"
            y: owner.tumbles ? 30 + 5 * Math.sin(owner.index + owner.step / 4) : 20
            eulerRotation.x: owner.tumbles ? 3 * owner.step : 0
            scale: Qt.vector3d(0.4, 0.4, 0.4)
            materials: owner.material
        }
    }

    function countOf(kind: string): int {
        return kind === (each ? shadow : "") ? owners : 0;
    }

    environment: SceneEnvironment {
        antialiasingMode: SceneEnvironment.MSAA
    }
    camera: PerspectiveCamera {
        x: 20 * Math.sin(root.step / 10)
        y: 1250
        z: 1350
        eulerRotation.x: -45
        fieldOfView: 45
    }

    DirectionalLight {
        eulerRotation: Qt.vector3d(-55, -30, 0)
    }

    PrincipledMaterial {
        id: paint

        baseColor: "#f0a050"
    }

    Model {
        source: "#Rectangle"
        eulerRotation.x: -90
        scale: Qt.vector3d(50, 40, 1)
        materials: PrincipledMaterial {
            baseColor: "#d8dee6"
        }
    }

    Node {
        Loader3D {
            active: !root.each && root.shadow === "outline"
            sourceComponent: Outline3D { width: 3 }
        }

        Loader3D {
            active: !root.each && root.shadow === "contact"
            sourceComponent: ContactShadow3D {}
        }

        Loader3D {
            active: !root.each && root.shadow === "drop"
            sourceComponent: DropShadow3D { color: "#c0000000"; blur: 6 }
        }

        Loader3D {
            active: !root.each && root.shadow === "cast"
            sourceComponent: CastShadow3D {}
        }

        Repeater3D {
            model: root.countOf("cast")

            Owner {
                step: root.step; tumbles: root.tumbles; material: paint

                CastShadow3D {}
            }
        }

        Repeater3D {
            model: root.countOf("")

            Owner { step: root.step; tumbles: root.tumbles; material: paint }
        }

        Repeater3D {
            model: root.countOf("outline")

            Owner {
                id: outlined

                step: root.step; tumbles: root.tumbles; material: paint

                Outline3D { color: outlined.tint; width: 2 * outlined.size }
            }
        }

        Repeater3D {
            model: root.countOf("contact")

            Owner {
                id: grounded

                step: root.step; tumbles: root.tumbles; material: paint

                ContactShadow3D { color: grounded.tint; softness: grounded.size / 3 }
            }
        }

        Repeater3D {
            model: root.countOf("drop")

            Owner {
                id: dropping

                step: root.step; tumbles: root.tumbles; material: paint

                DropShadow3D { color: dropping.tint; blur: 4 * dropping.size }
            }
        }
    }
}
