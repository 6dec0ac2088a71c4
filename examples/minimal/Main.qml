import QtQuick
import QtQuick3D
import Shadows3D

View3D {
    width: 640; height: 400
    environment: SceneEnvironment { antialiasingMode: SceneEnvironment.MSAA }

    camera: PerspectiveCamera { y: 260; z: 380; eulerRotation.x: -30; fieldOfView: 40 }
    DirectionalLight {
        eulerRotation: Qt.vector3d(-45, -60, 0)
        ambientColor: "#666666"

        CastShadow3D { color: "#80302070" }
    }

    Model {
        source: "#Rectangle"
        eulerRotation.x: -90
        scale: Qt.vector3d(50, 50, 1)
        materials: PrincipledMaterial { baseColor: "#fbf0d5"; lighting: PrincipledMaterial.NoLighting }
    }
    Model {
        source: "#Cube"
        y: 50
        materials: PrincipledMaterial { baseColor: "#35b5b0"; roughness: 1 }

        ContactShadow3D { y: -50 }
        NumberAnimation on eulerRotation.y { from: 35; to: 395; duration: 12000; loops: Animation.Infinite }
    }
}
