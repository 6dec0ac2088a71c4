import QtQuick
import Shadows3D

// Paints a cast shadow on the proxy of a receiver.
CastMaterial {
    id: root

    property bool skinned: false
    property bool instanced: false
    property bool s3dCutOut: false
    // Whether it paints only within the rectangles of 2D items, or only outside them.
    property bool throughItems: false

    vertexShader: mesh.fragmentShader
    s3dHostShader: Qt.resolvedUrl("effects/scene/receiver.frag")
    s3dReceiverOptions: `#define S3D_CUT_OUT ${Number(s3dCutOut)}\n#define S3D_THROUGH_ITEMS ${Number(throughItems)}`

    // A shader that names the joints' matrices reads them, so only a skin's may.
    S3dFillBinder {
        id: mesh

        hostShader: Qt.resolvedUrl("effects/scene/receivermesh.vert")
        defines: (root.instanced ? "#define S3D_INSTANCED 1\n" : "") + (root.skinned ? "#define S3D_SKINNED 2\nmat4 s3dBone(int joint) { return BONE_TRANSFORMS[joint]; }" : "")
    }
}
