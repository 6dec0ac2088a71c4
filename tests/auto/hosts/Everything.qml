import QtQuick
import QtQuick3D
import Shadows3D

// Every public type, and a 2D item.
ShadowView {
    id: view

    // Moves what casts.
    property real shift: 0
    // False leaves out the 2D item.
    property bool labelled: true

    width: 120
    height: 120
    camera: eye
    environment: SceneEnvironment {
        backgroundMode: SceneEnvironment.Color
        clearColor: "#c0e0ff"
    }

    Item {
        id: corner

        x: 80
        y: 80
        width: 24
        height: 24

        BackdropBlur { blur: 6 }
    }
    ScreenAnchor3D {
        target: corner

        Model {
            source: "#Cube"
            scale: Qt.vector3d(0.1, 0.1, 0.1)
            materials: PrincipledMaterial { baseColor: "navy" }
        }
    }

    ShadowMask { id: mask; source: card }
    OrthographicCamera { id: eye; z: 500 }
    DirectionalLight { eulerRotation: Qt.vector3d(-15, -15, 0) }

    Model {
        source: "#Rectangle"
        z: -40
        materials: ToonMaterial { shadowFill: VolumeFill { steps: 4 } }
    }
    Model {
        source: "#Rectangle"
        z: -30
        scale.y: 0.5
        materials: DropShadowMaterial { source: card; color: "green"; horizontalOffset: -12 }
    }
    Model {
        source: "#Rectangle"
        position: Qt.vector3d(40, -40, -20)
        scale: Qt.vector3d(0.3, 0.3, 1)
        materials: PrincipledMaterial {
            lighting: PrincipledMaterial.NoLighting
            alphaMode: PrincipledMaterial.Blend
            baseColorMap: Texture { sourceItem: mask }
        }
    }
    Model {
        source: "#Rectangle"
        z: -35
        materials: ShadowCatcherMaterial {}
    }

    Model {
        source: "#Cube"
        position: Qt.vector3d(view.shift + 25, 35, 0)
        scale: Qt.vector3d(0.15, 0.15, 0.1)
        materials: PrincipledMaterial { baseColor: "purple" }

        CastShadow3D { formShade: 0.5; fill: HatchFill { size: 4 } }
        ContactShadow3D { eulerRotation.x: 90; z: -100; range: 30 }
        DropShadow3D { horizontalOffset: 8; clipToScene: true }
        Outline3D { hiddenColor: "white" }
        ToonStyle {}
        Casting3D { mode: Casting3D.EvenWhenHidden }
    }

    // These casters lie far apart, so their shadow has an item for each.
    Node {
        position: Qt.vector3d(view.shift - 10, 54, 0)
        scale: Qt.vector3d(0.04, 0.04, 0.04)

        LongShadow3D { length: 4 }
        Model { source: "#Cube"; materials: PrincipledMaterial {} }
        Model { source: "#Cube"; x: 250; z: 2000; materials: PrincipledMaterial {} }
    }

    ShadowLayer {
        id: card

        position: Qt.vector3d(view.shift - 20, 20, 0)
        depthTest: true

        DropShadow3D { horizontalOffset: 8; spread: 2; clipToScene: true; fill: HalftoneFill { size: 4 } }
        InnerShadow3D { color: "blue"; fill: GradientFill {} }
        CastShadow3D {}
        Outline3D { width: 4 }
        Model {
            source: "#Cube"
            scale: Qt.vector3d(0.3, 0.3, 0.1)
            materials: PrincipledMaterial { baseColor: "red" }
        }
    }

    ShadowLayer {
        position: Qt.vector3d(view.shift - 30, -20, 10)
        solidAlpha: 0.8

        BackdropBlur3D { blur: 6 }
        CssShadow3D { css: "-4px 0 2px teal, inset 2px 0 #0002" }
        LongShadow3D { length: 12; fill: HatchFill { size: 4 } }
        ElevationShadow3D { elevation: 3 }
        DropShadow3D { verticalOffset: -6; fill: TextureFill { size: 10 } }
        ContactShadow3D {
            eulerRotation.x: 90
            z: -5
            range: 20
            fill: CustomFill {
                property color tint: "#8000ff"

                shader: Qt.resolvedUrl("../fills/tint.glsl")
            }
        }
        Model {
            source: "#Sphere"
            scale: Qt.vector3d(0.1, 0.1, 0.1)
            x: -8
            materials: PrincipledMaterial {}
        }
        Loader3D {
            active: view.labelled
            sourceComponent: Node {
                Rectangle {
                    width: 30
                    height: 20
                    color: "yellow"

                    BoxShadow { css: "inset 3px 0 2px #0002" }
                    Text {
                        text: "Ab"

                        ItemShadow { css: "1px 1px 2px red" }
                    }
                }
            }
        }
    }
}
