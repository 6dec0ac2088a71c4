import QtQuick
import QtQuick3D
import Shadows3D

// A perspective camera that looks down at the plane y = 0. There is no light and no floor.
ShadowView {
    environment: SceneEnvironment {
        backgroundMode: SceneEnvironment.Color
        clearColor: "#fbf0d5"
        antialiasingMode: SceneEnvironment.MSAA
    }

    camera: PerspectiveCamera { y: 235; z: 400; eulerRotation.x: -27; fieldOfView: 26; clipNear: 100; clipFar: 1200 }
}
