import QtQuick
import QtQuick3D
import Shadows3D

// Paints an amount on a SceneQuad.
SceneMaterial {
    id: root

    property S3dRegion amount

    readonly property TextureInput s3dAmount: SceneInput {
        shadowItem: root.shadowItem
        region: root.amount
    }
    readonly property TextureInput s3dCoverage: SceneInput {
        shadowItem: root.shadowItem
        region: root.shadowItem.coverage
    }
    readonly property vector4d s3dAmountMap: amount?.map ?? Qt.vector4d(0, 0, 0, 0)
    readonly property vector4d s3dCoverageMap: shadowItem.coverage?.map ?? Qt.vector4d(0, 0, 0, 0)
    readonly property vector4d s3dChannel: amount?.channel ?? Qt.vector4d(0, 0, 0, 0)

    cullMode: Material.NoCulling
}
