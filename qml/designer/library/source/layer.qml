import QtQuick
import QtQuick3D
import Shadows3D

ShadowLayer {
    DropShadow3D {
        id: dropShadow
        color: "#80000000"
        verticalOffset: 12
        blur: 16
    }

    Model {
        id: sphere
        source: "#Sphere"
        materials: sphereMaterial

        ToonMaterial {
            id: sphereMaterial
            baseColor: "#f0506e"
        }
    }
}
