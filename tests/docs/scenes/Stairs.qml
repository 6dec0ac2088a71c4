import QtQuick
import QtQuick3D

// The studio, with a floor and a step to catch shadows. The snippet brings the light.
Studio {
    PrincipledMaterial { id: plaster; baseColor: "#8c8678"; emissiveFactor: Qt.vector3d(0.55, 0.5, 0.4); roughness: 1 }
    Model { source: "#Rectangle"; eulerRotation.x: -90; scale: Qt.vector3d(8, 9, 1); materials: plaster }
    Model { source: "#Cube"; x: 140; y: 8; scale: Qt.vector3d(2, 0.16, 2.2); materials: plaster }
}
