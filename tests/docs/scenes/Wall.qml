import QtQuick
import QtQuick3D
import Shadows3D

// A flat backdrop, one scene unit to a px.
ShadowView {
    environment: SceneEnvironment {
        backgroundMode: SceneEnvironment.Color
        clearColor: "#fbf0d5"
        antialiasingMode: SceneEnvironment.MSAA
    }

    camera: OrthographicCamera { z: 300 }
    DirectionalLight { eulerRotation: Qt.vector3d(-20, -20, 0) }
}
