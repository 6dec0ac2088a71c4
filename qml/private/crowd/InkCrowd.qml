import QtQuick
import QtQuick3D
import Shadows3D

// Paints outlines, as InkMaterial paints one.
CrowdMaterial {
    id: root

    // Once true each stays true, so that the shader does not change back and forth.
    property bool s3dAtGlass: glass.texture !== null
    property bool s3dTinted: colors.texture !== null
    readonly property TextureInput s3dGlass: SceneInput {
        host: root.hostItem
        viewState: root.viewState
        region: root.glass
    }
    readonly property TextureInput s3dColors: SceneInput {
        host: root.hostItem
        viewState: root.viewState
        region: root.colors
    }
    readonly property vector4d s3dGlassMap: glass.map
    readonly property vector4d s3dColorsMap: colors.map
    readonly property vector2d s3dToBuffer: lens.toBuffer
    readonly property real s3dFocalLength: lens.focalLengths.y
    readonly property real s3dReach: 0.9 / lens.inkDensity

    s3dFollowsCamera: true
    s3dOptions: `#define S3D_BY_DEPTH ${Number(s3dByDepth || s3dFogged)}
                 #define S3D_AT_GLASS ${Number(s3dAtGlass)}
                 #define S3D_TINTED ${Number(s3dTinted)}`
    s3dHostShader: Qt.resolvedUrl("effects/crowd/ink.frag")
    vertexShader: S3dShaders.joined("crowd/screenquad.vert")
    onS3dAtGlassChanged: s3dAtGlass = true
    onS3dTintedChanged: s3dTinted = true
}
