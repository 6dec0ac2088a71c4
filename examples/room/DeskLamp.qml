// A lamp whose head hangs 46 above its foot and 20 to the left of it, and shines down to the left.
import QtQuick
import QtQuick3D

Node {
    PrincipledMaterial { id: enamel; baseColor: "#e0a53c"; roughness: 0.4 }

    Block { source: "#Cylinder"; size: Qt.vector3d(15, 2, 15); material: enamel }
    Block { source: "#Cylinder"; eulerRotation.z: -12; size: Qt.vector3d(1.5, 32, 1.5); material: enamel }
    Block { source: "#Cylinder"; x: 6.6; y: 31; eulerRotation.z: 48; size: Qt.vector3d(1.5, 30, 1.5); material: enamel }

    Node {
        position: Qt.vector3d(-20, 46, 0)
        eulerRotation.z: -20

        Model { source: "meshes/shade.mesh"; y: -6; scale: Qt.vector3d(0.17, 0.12, 0.17); materials: enamel }
        Model { source: "#Sphere"; y: 6; scale: Qt.vector3d(0.116, 0.08, 0.116); materials: enamel }
        Model {
            source: "#Sphere"
            y: -4
            scale: Qt.vector3d(0.08, 0.08, 0.08)
            castsShadows: false
            materials: PrincipledMaterial { emissiveFactor: Qt.vector3d(4, 3.4, 2.4) }
        }
    }
}
