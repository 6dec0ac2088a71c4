import QtQuick
import QtQuick3D
import Shadows3D

// A turning table under a wandering sun. Every surface has the same shade.
View3D {
    id: view

    required property Look look
    property bool moving: true

    component Paint: ToonMaterial {
        required property Look look

        shadowColor: look.shade
        shadowFill: look.fill
        threshold: 0.08
        feather: look.feather
        coreShadow: look.coreShadow
    }

    camera: eye
    environment: SceneEnvironment {
        antialiasingMode: SceneEnvironment.MSAA
    }

    PerspectiveCamera {
        id: eye

        position: Qt.vector3d(20, 350, 690)
        eulerRotation.x: -25
        fieldOfView: 34
        fieldOfViewOrientation: view.width < 1.3 * view.height ? PerspectiveCamera.Horizontal
                                                               : PerspectiveCamera.Vertical
        clipNear: 300
        clipFar: 1300
    }

    DirectionalLight {
        eulerRotation.x: -48
        castsShadow: true
        shadowMapQuality: Light.ShadowMapQualityVeryHigh
        shadowMapFar: 1300

        SequentialAnimation on eulerRotation.y {
            loops: Animation.Infinite
            paused: !view.moving

            NumberAnimation { from: -55; to: -110; duration: 5000; easing.type: Easing.InOutSine }
            NumberAnimation { to: -55; duration: 5000; easing.type: Easing.InOutSine }
        }
    }

    // The floor is not drawn: only the shadows on it are, over the page.
    Model {
        source: "#Rectangle"
        y: -24
        eulerRotation.x: -90
        scale: Qt.vector3d(8, 7, 1)
        materials: ShadowCatcherMaterial {
            color: view.look.shade
            fill: view.look.fill
        }
    }

    Node {
        NumberAnimation on eulerRotation.y {
            from: 0
            to: 360
            duration: 40000
            loops: Animation.Infinite
            paused: !view.moving
        }

        Model {
            source: "#Cylinder"
            y: -12
            scale: Qt.vector3d(3.6, 0.24, 3.6)
            materials: Paint { baseColor: "#ffffff"; look: view.look }
        }
        Model {
            source: "#Sphere"
            position: Qt.vector3d(-60, 60, 60)
            scale: Qt.vector3d(1.2, 1.2, 1.2)
            materials: Paint { baseColor: "#ffb92e"; look: view.look }
        }
        Model {
            source: "#Sphere"
            position: Qt.vector3d(55, 25, 115)
            scale: Qt.vector3d(0.5, 0.5, 0.5)
            materials: Paint { baseColor: "#ff7a59"; look: view.look }
        }
        Model {
            source: "#Cone"
            position: Qt.vector3d(-30, 0, -85)
            scale: Qt.vector3d(1.1, 1.8, 1.1)
            materials: Paint { baseColor: "#5cc8c0"; look: view.look }
        }
        Model {
            source: "#Cube"
            position: Qt.vector3d(90, 40, -5)
            eulerRotation.y: -35
            scale: Qt.vector3d(0.8, 0.8, 0.8)
            materials: Paint { baseColor: "#8fb8ff"; look: view.look }
        }
    }
}
