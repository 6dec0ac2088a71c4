import QtQuick
import QtQuick3D
import Shadows3D

// A ReceiverMaterial with the alpha test of a material whose alphaMode is Mask.
ReceiverMaterial {
    id: root

    property Material original

    readonly property TextureInput s3dBaseMap: BaseAlphaSlot {
        id: base

        material: root.original
    }
    readonly property matrix4x4 s3dBaseUv: base.uvMatrix
    readonly property vector4d s3dAlphaTest: base.alphaTest

    s3dCutOut: true
}
