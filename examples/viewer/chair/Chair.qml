import QtQuick
import QtQuick3D

Node {
    // Materials
    PrincipledMaterial {
        id: walnut_material
        baseColor: "#ff9e6638"
        roughness: 0.5
        alphaMode: PrincipledMaterial.Opaque
    }
    PrincipledMaterial {
        id: wool_material
        baseColor: "#ff2ea8a1"
        roughness: 0.95
        alphaMode: PrincipledMaterial.Opaque
    }
    PrincipledMaterial {
        id: _material
        metalness: 1
        roughness: 1
        alphaMode: PrincipledMaterial.Opaque
    }
    // end of Materials

    Node {
        id: chair
        Model {
            id: frame
            source: "meshes/frame.mesh"
            materials: [
                walnut_material
            ]
        }
        Model {
            id: cushions
            source: "meshes/cushions.mesh"
            materials: [
                wool_material
            ]
        }
    }
}
