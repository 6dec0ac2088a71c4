import QtQuick
import QtQuick3D

// A moving card of 190 by 135 px. Past twelve, cards lie on top of each other. Tiled ones are small, and lie side by
// side in rows of eight.
Model {
    property int number: 0
    property int step: 0
    property bool tiled: false

    source: "#Cube"
    x: (tiled ? (number % 8 - 3.5) * 150 : (number % 4 - 1.5) * 270 + Math.floor(number / 12) * 5) + (tiled ? 5 : 15) * Math.sin(number + step / 8)
    y: (tiled ? (Math.floor(number / 8) - 3.5) * 80 : (Math.floor(number / 4) % 3 - 1) * 200) + (tiled ? 3 : 10) * Math.cos(number + step / 8)
    z: number / 20
    scale: tiled ? Qt.vector3d(0.6, 0.4, 0.02) : Qt.vector3d(1.9, 1.35, 0.02)
    materials: PrincipledMaterial {
        baseColor: "#f4f0e8"
    }
}
