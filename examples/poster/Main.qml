// A travel poster, 960 by 600 units, with its origin at the top left. Everything red in it is a shadow.
import QtQuick
import QtQuick3D
import Shadows3D

Rectangle {
    id: poster

    readonly property real zoom: Math.max(0.1, Math.min(width / 1000, height / 640))
    // How far the lamp behind the viewer has swung, from 0 to 1.
    property real swing
    property alias swinging: lamp.running

    width: 1000
    height: 640
    color: "#fbf0d5"

    SequentialAnimation on swing {
        id: lamp
        loops: Animation.Infinite
        NumberAnimation { from: 1; to: 0; duration: 5000; easing.type: Easing.InOutSine }
        NumberAnimation { to: 1; duration: 5000; easing.type: Easing.InOutSine }
    }

    // The sky is no part of the 3D scene, so with clipToScene it catches no shadow.
    Sky {
        x: view.x
        y: view.y
        scale: poster.zoom
        transformOrigin: Item.TopLeft
    }

    ShadowView {
        id: view

        anchors.centerIn: parent
        width: Math.round(960 * poster.zoom)
        height: Math.round(600 * poster.zoom)
        camera: eye
        environment: SceneEnvironment {
            backgroundMode: SceneEnvironment.Transparent
            antialiasingMode: SceneEnvironment.MSAA
        }

        OrthographicCamera {
            id: eye

            position: Qt.vector3d(480, -300, 600)
            horizontalMagnification: poster.zoom
            verticalMagnification: poster.zoom
        }

        Skyline { z: -300 }
        Train { y: -500; z: -200 }
        Platform { y: -500; z: -100 }

        ShadowLayer {
            DropShadow3D {
                color: "#e8452c"
                horizontalOffset: (5 + 5 * poster.swing) * poster.zoom
                verticalOffset: 9 * poster.zoom
                blur: 0
                clipToScene: true
            }
            Title { x: 56; y: -56 }
        }

        ShadowLayer {
            DropShadow3D {
                color: "#e8452c"
                horizontalOffset: (50 + 84 * poster.swing) * poster.zoom
                verticalOffset: 0
                blur: 0
                clipToScene: true
            }
            Traveller { x: 690; y: -108 }
        }
    }
}
