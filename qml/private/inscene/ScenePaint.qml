import QtQuick
import Shadows3D

// One draw of an amount in the user's scene. The blend mode Multiply takes two draws.
Item {
    id: root

    property AmountMaterial material
    property int paintOrder: 0

    SceneQuad {
        inScene: root.material.shadowItem.effect.inScene
        drawOrder: 2 * root.paintOrder + Number(root.material.s3dSecondDraw)
        visible: root.material.s3dOpacity > 0 && !S3dRects.isEmpty(root.material.amount?.area ?? Qt.rect(0, 0, 0, 0))
        materials: [root.material]
    }
}
