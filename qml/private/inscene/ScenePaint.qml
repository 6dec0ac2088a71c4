import QtQuick
import QtQuick3D
import Shadows3D

// One draw of an amount in the user's scene. The blend mode Multiply takes two draws.
Item {
    id: root

    property Material material
    readonly property AmountMaterial amountMaterial: S3dTypes.narrowed(material)
    property int paintOrder: 0
    property alias lead: quad.lead

    SceneQuad {
        id: quad

        inScene: root.amountMaterial.shadowItem.effect.inScene
        drawOrder: 2 * root.paintOrder + Number(root.amountMaterial.s3dSecondDraw)
        shown: root.amountMaterial.s3dOpacity > 0 && !S3dRects.isEmpty(root.amountMaterial.amount?.area ?? Qt.rect(0, 0, 0, 0))
        material: root.material
    }
}
