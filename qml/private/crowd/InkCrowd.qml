import QtQuick
import Shadows3D

// Paints outlines, as InkMaterial paints one.
CrowdMaterial {
    readonly property vector2d s3dToBuffer: lens.toBuffer
    readonly property real s3dFocalLength: lens.focalLengths.y
    readonly property real s3dReach: 0.9 / lens.inkDensity

    s3dFollowsCamera: true
    s3dOptions: `#define S3D_BY_DEPTH ${Number(s3dByDepth || s3dFogged)}`
    s3dHostShader: Qt.resolvedUrl("effects/crowd/ink.frag")
    vertexShader: S3dShaders.joined("crowd/screenquad.vert")
}
