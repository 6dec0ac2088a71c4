import QtQuick
import QtQuick3D

// A moving card of 190 by 135 px. Past twelve, cards lie on top of each other.
Model {
    property int number: 0
    property int step: 0

    source: "#Cube"
    x: (number % 4 - 1.5) * 270 + Math.floor(number / 12) * 5 + 15 * Math.sin(number + step / 8)
    y: (Math.floor(number / 4) % 3 - 1) * 200 + 10 * Math.cos(number + step / 8)
    z: number / 20
    scale: Qt.vector3d(1.9, 1.35, 0.02)
    materials: PrincipledMaterial {
        baseColor: "#f4f0e8"
    }
}
