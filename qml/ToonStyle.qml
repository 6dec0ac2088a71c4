// qmllint disable unqualified
import QtQuick
import QtQuick3D
import Shadows3D

// Draws every model under its owner with ToonMaterials that keep the colours and maps of the model's own materials.
Node {
    id: root

    // Gives the shade, the bands, the rim and the highlight.
    property ToonMaterial material: s3dDefault
    // If not empty, these nodes and their descendants are restyled in place of the owner.
    property list<Node> targets
    property bool active: true

    readonly property alias s3dDefault: defaultLook
    // Typed as Material: with a second engine, Qt 6.11 cannot declare an object in a property whose type is a QML file.
    readonly property Material s3dHeld: ToonMaterial {
        id: defaultLook

        shadeMode: ToonMaterial.Multiply
        feather: 0
    }
    readonly property S3dViewFinder s3dFinder: S3dViewFinder {}
    readonly property S3dRestyler s3dRestyler: S3dRestyler {
        node: root
        active: root.active && !root.s3dFinder.shaderless
        targets: Array.from(root.targets)
        copy: ToonCopy {
            s3dLook: root.material ?? root.s3dDefault
        }
    }

    Component.onDestruction: s3dRestyler.close()
}
