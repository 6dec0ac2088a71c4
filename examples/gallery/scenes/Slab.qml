// An unlit floor, 5000 units wide.
import QtQuick
import QtQuick3D

Model {
    property alias color: paint.baseColor

    source: "#Rectangle"
    eulerRotation.x: -90
    scale: Qt.vector3d(50, 50, 1)
    materials: PrincipledMaterial { id: paint; lighting: PrincipledMaterial.NoLighting }
}
