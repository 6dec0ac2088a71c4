import QtQuick
import QtQuick3D
import Shadows3D

ShadowView {
    width: 640; height: 400
    environment: SceneEnvironment {
        backgroundMode: SceneEnvironment.Color
        clearColor: "#fbe9c8"
        antialiasingMode: SceneEnvironment.MSAA
    }

    PerspectiveCamera { z: 300 }
    DirectionalLight { eulerRotation.x: -20; ambientColor: "#505050" }

    Node {
        Model {
            source: "#Cube"
            materials: PrincipledMaterial { baseColor: "#2aa7a0"; roughness: 1 }
            Vector3dAnimation on eulerRotation { from: "30,35,0"; to: "30,395,0"; duration: 12000; loops: -1 }
        }
    }
}
