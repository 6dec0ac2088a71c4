import QtQuick
import Shadows3D

// Gives effects/inscene/receivermesh.vert, for one kind of mesh, as its `fragmentShader`.
S3dFillBinder {
    property bool skinned: false
    property bool instanced: false

    hostShader: Qt.resolvedUrl("effects/inscene/receivermesh.vert")
    // A shader that names the joints' matrices reads them, so only a skin's may.
    defines: (instanced ? "#define S3D_INSTANCED 1\n" : "") + (skinned ? "#define S3D_SKINNED 2\nmat4 s3dBone(int joint) { return BONE_TRANSFORMS[joint]; }" : "")
}
