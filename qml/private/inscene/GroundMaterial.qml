import QtQuick
import Shadows3D

// Paints a contact shadow on its ground plane.
AmountMaterial {
    // From the amount's texels to the scene.
    property matrix4x4 s3dToScene
    readonly property rect s3dArea: amount?.area ?? Qt.rect(0, 0, 0, 0)
    readonly property vector3d s3dGround: shadowItem.shadow.scenePosition

    s3dFollowsCamera: s3dUnderItems || shadowItem.clipped
    s3dOptions: `#define S3D_CLIPPED ${Number(shadowItem.clipped)}`
    s3dHostShader: Qt.resolvedUrl("effects/inscene/ground.frag")
    vertexShader: Qt.resolvedUrl("effects/inscene/ground.vert")
}
