import QtQuick
import QtQuick3D
import Shadows3D

ShadowView {
    width: 640; height: 400
    environment: SceneEnvironment {
        backgroundMode: SceneEnvironment.Color
        clearColor: "#fbf0d5"
        antialiasingMode: SceneEnvironment.MSAA
    }

    PerspectiveCamera { z: 250 }
    DirectionalLight { eulerRotation.x: -20 }

    ShadowLayer {
        DropShadow3D { color: "#e8452c"; horizontalOffset: 24; verticalOffset: 18; blur: 0 }
        Model {
            source: "#Cube"
            eulerRotation.x: 30
            materials: PrincipledMaterial { baseColor: "#35b5b0"; roughness: 1 }
            NumberAnimation on eulerRotation.y { from: 35; to: 395; duration: 12000; loops: Animation.Infinite }
        }
    }
}
