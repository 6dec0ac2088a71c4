// A view of the origin under a sun, which the user can drag round.
import QtQuick
import QtQuick3D
import Shadows3D

ShadowView {
    id: studio

    property color paper
    property real pitch: -18
    property real yaw: 0
    property real distance: 640
    property alias focusHeight: arm.y
    readonly property alias sunlight: sun

    anchors.fill: parent
    camera: eye
    environment: SceneEnvironment {
        backgroundMode: SceneEnvironment.Color
        clearColor: studio.paper
        antialiasingMode: SceneEnvironment.MSAA
    }

    Node {
        id: arm

        y: 70
        eulerRotation: Qt.vector3d(studio.pitch, studio.yaw, 0)

        PerspectiveCamera {
            id: eye

            z: studio.distance * Math.max(1, 1.5 * studio.height / Math.max(1, studio.width))
            fieldOfView: 30
            clipNear: 100
            clipFar: 5000
        }
    }

    DirectionalLight {
        id: sun

        eulerRotation: Qt.vector3d(-38, -48, 0)
        brightness: 0.8
        ambientColor: "#999999"
        shadowMapQuality: Light.ShadowMapQualityVeryHigh
    }

    DragHandler {
        property vector2d start

        target: null
        onActiveChanged: start = Qt.vector2d(studio.yaw, studio.pitch)
        onTranslationChanged: {
            if (!active)
                return;
            studio.yaw = Math.max(-70, Math.min(70, start.x - translation.x / 4));
            studio.pitch = Math.max(-70, Math.min(0, start.y - translation.y / 4));
        }
    }
}
