import QtQuick
import QtQuick3D
import Shadows3D

// A ReceiverMaterial with the holes of a material whose alphaMode is Mask.
ReceiverMaterial {
    id: root

    property Material original

    readonly property TextureInput s3dBaseMap: MapSlot {
        id: slot

        map: own.value("baseColorMap") ?? own.value("albedoMap") ?? null
        warns: false
        always: true
    }
    readonly property matrix4x4 s3dBaseUv: slot.uv.matrix
    // The base alpha, the cutoff, and whether the map and the vertex colours count.
    readonly property vector4d s3dCut: Qt.vector4d((own.value("baseColor") ?? own.value("albedoColor"))?.a ?? 1, own.value("alphaCutoff") ?? 0, Number(slot.original !== null), Number(own.value("vertexColorsEnabled") !== false))

    s3dCutOut: true

    QtObject {
        id: own

        // Undefined if this type of material has no such property.
        function value(name: string): variant {
            return root.original?.[name];
        }
    }
}
