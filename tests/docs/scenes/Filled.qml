import QtQuick
import QtQuick3D
import Shadows3D

// The snippet fills both the shade on a ball and the ball's drop shadow.
Wall {
    id: view

    default property ShadowFill snippet

    ShadowLayer {
        DropShadow3D { color: "#60e8688a"; fill: view.snippet; horizontalOffset: 48; verticalOffset: 8; blur: 20 }
        Model {
            source: "#Sphere"
            x: -28
            y: 6
            eulerRotation.z: 50
            scale: Qt.vector3d(0.9, 0.9, 0.9)
            materials: ToonMaterial { baseColor: "#f7bf4f"; shadowColor: "#e8688a"; shadowFill: view.snippet; threshold: 0.65; feather: 0.3 }
        }
    }
}
