// Converted from glTF by Qt's balsam, and given its materials by hand. It is in centimetres, and faces +x.
import QtQuick
import QtQuick3D

Node {
    id: root

    property color paint: "#e8553a"
    property color seat: "#5a3626"

    Model { source: "meshes/body.mesh"; materials: PrincipledMaterial { baseColor: root.paint; roughness: 0.32 } }
    Model { source: "meshes/leather.mesh"; materials: PrincipledMaterial { baseColor: root.seat; roughness: 0.6 } }
    Model { source: "meshes/rubber.mesh"; materials: PrincipledMaterial { baseColor: "#34333b"; roughness: 0.85 } }
    Model { source: "meshes/chrome.mesh"; materials: PrincipledMaterial { baseColor: "#b9bec8"; roughness: 0.25; metalness: 0.3 } }
    Model { source: "meshes/trim.mesh"; materials: PrincipledMaterial { baseColor: "#fff4de"; roughness: 0.5 } }
    Model { source: "meshes/lamp.mesh"; materials: PrincipledMaterial { baseColor: "#fff0c0"; emissiveFactor: Qt.vector3d(5, 3.8, 2) } }
}
