import QtQuick
import QtQuick3D
import "../../examples/poster"

// The poster's camera and background. Its parts have animations of their own.
Node {
    OrthographicCamera { position: Qt.vector3d(480, -300, 600) }
    Skyline { z: -300 }
    Train { y: -500; z: -200 }
    Platform { y: -500; z: -100 }
}
