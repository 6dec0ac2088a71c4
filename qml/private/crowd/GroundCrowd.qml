import QtQuick
import Shadows3D

// Paints contact shadows, as GroundMaterial paints one.
CrowdMaterial {
    readonly property matrix4x4 s3dFromTexels: s3dByDepth ? viewState.fromTexels : Qt.matrix4x4()
    readonly property matrix4x4 s3dPose: s3dByDepth ? viewState.cameraPose : Qt.matrix4x4()

    s3dFollowsCamera: s3dUnderItems || s3dByDepth
    s3dOptions: `#define S3D_CLIPPED 0\n#define S3D_ON_GROUNDS ${Number(s3dByDepth)}`
    s3dHostShader: Qt.resolvedUrl("effects/crowd/ground.frag")
    vertexShader: S3dShaders.joined("crowd/ground.vert")
}
