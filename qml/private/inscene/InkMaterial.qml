import QtQuick
import QtQuick3D
import Shadows3D

// Paints an outline in the scene: see effects/inscene/ink.frag.
AmountMaterial {
    id: root

    property InkLines inkLines
    // The depth of the models that may hide the lines, or null.
    property S3dRegion others
    property bool s3dUnoccluded: true
    // The depth of the glass in front, or null; and whether this draw paints the lines behind it, or the others.
    property S3dRegion glass
    property bool s3dBehindGlass: false
    // What the shader does. Once true each stays true, so that the shader does not change back and forth.
    property bool s3dByDepth: s3dJoinedAhead || !s3dUnoccluded || s3dFogged || s3dAtGlass
    property bool s3dAtGlass: glass !== null
    property bool s3dTinted: s3dJoinedAhead || s3dTint > 0
    readonly property real s3dTint: outlineItem.tint
    readonly property OutlineItem outlineItem: S3dTypes.narrowed(shadowItem)

    readonly property TextureInput s3dSurfaces: SceneInput {
        id: surfaces

        shadowItem: root.shadowItem
        region: root.inkLines.surfaces.output
    }
    readonly property TextureInput s3dOthers: SceneInput {
        id: nearer

        shadowItem: root.shadowItem
        region: root.others
    }
    readonly property TextureInput s3dGlass: SceneInput {
        id: panes

        shadowItem: root.shadowItem
        region: root.glass
    }
    readonly property TextureInput s3dColors: SceneInput {
        id: colors

        shadowItem: root.shadowItem
        region: root.inkLines.colors
    }
    readonly property vector4d s3dGlassMap: panes.map
    readonly property vector4d s3dColorsMap: colors.map
    readonly property vector4d s3dSurfacesMap: surfaces.map
    readonly property vector4d s3dOthersMap: nearer.map
    readonly property vector2d s3dToBuffer: shadowItem.lens.toBuffer
    readonly property real s3dFocalLength: shadowItem.lens.focalLengths.y
    // The distance from an edge at which the shader samples the surfaces on either side, in texels.
    readonly property real s3dReach: 0.9 / inkLines.surfaces.density
    readonly property vector4d s3dHiddenColor: {
        const color = outlineItem.hiddenColor;
        return Qt.vector4d(color.r, color.g, color.b, color.a);
    }
    readonly property rect s3dArea: S3dRects.intersected(amount.area, s3dWhole)
    readonly property vector4d s3dAxis: shadowItem.lens.axis
    readonly property point s3dOrigin: shadowItem.casters.origin

    amount: shadowItem.amount
    s3dFollowsCamera: true
    s3dHostShader: Qt.resolvedUrl("effects/inscene/ink.frag")
    vertexShader: S3dShaders.joined("inscene/screenquad.vert")
    s3dOptions: `#define S3D_BY_DEPTH ${Number(s3dByDepth)}
                 #define S3D_AT_GLASS ${Number(s3dAtGlass)}
                 #define S3D_TINTED ${Number(s3dTinted)}`
    onS3dByDepthChanged: s3dByDepth = true
    onS3dAtGlassChanged: s3dAtGlass = true
    onS3dTintedChanged: s3dTinted = true
}
