import QtQuick
import Shadows3D

// Paints screen shadows, as BehindMaterial paints one.
CrowdMaterial {
    s3dFollowsCamera: true
    s3dOptions: `#define S3D_CLIPPED 0\n#define S3D_BY_DEPTH ${Number(s3dByDepth)}`
    s3dHostShader: Qt.resolvedUrl("effects/crowd/behind.frag")
    vertexShader: S3dShaders.joined("crowd/screenquad.vert")
}
