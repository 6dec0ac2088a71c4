import QtQuick
import QtQuick3D
import Shadows3D

// Flat lighting whose shade is a colour or a fill of the designer's choice. It works in any View3D, with directional,
// point and spot lights and their shadow maps, and ignores ambient light.
FillMaterial {
    id: material

    // The same values as PrincipledMaterial's.
    enum AlphaMode { Default, Mask, Blend, Opaque }

    // The lit side.
    property color baseColor: "white"
    property Texture baseColorMap
    // The shade, whatever the base colour. Its alpha mixes it with the base colour.
    property color shadowColor: "#a0000000"
    // Painted over the shade.
    property ShadowFill shadowFill
    // The shade where a light is blocked, as against turned away from.
    property color castShadowColor: shadowColor
    // The value of N·L, from -1 to 1, at which the shade ends.
    property real threshold: 0
    // How far above `threshold` the light is full, from 0 (a hard, antialiased edge) to 2.
    property real feather: 0.1
    // Darkens the band between light and shade, from 0 to 1.
    property real coreShadow: 0

    // As on PrincipledMaterial.
    property Texture normalMap
    property real normalStrength: 1
    property vector3d emissiveFactor
    property Texture emissiveMap
    property bool vertexColorsEnabled: true
    property real opacity: 1
    property int alphaMode: ToonMaterial.Default
    property real alphaCutoff: 0.5

    readonly property vector4d s3dBase: own.decoded(baseColor)
    readonly property vector4d s3dFormShade: own.decoded(shadowColor)
    readonly property vector4d s3dCastShade: own.decoded(castShadowColor)
    readonly property vector3d s3dEdge: Qt.vector3d(S3dReport.limited(material, "threshold", threshold, -1, 1, 0),
                                                    S3dReport.limited(material, "feather", feather, 0, 2, 0.1),
                                                    S3dReport.limited(material, "coreShadow", coreShadow, 0, 1, 0))
    readonly property vector3d s3dSurface: Qt.vector3d(
        S3dReport.limited(material, "opacity", opacity, 0, 1, 1),
        S3dReport.limited(material, "alphaCutoff", alphaCutoff, 0, 1, 0.5),
        S3dReport.limited(material, "normalStrength", normalStrength, 0, 1, 1))
    readonly property vector3d s3dEmission: Qt.vector3d(
        S3dReport.limited(material, "emissiveFactor", emissiveFactor.x, 0, 1e4, 0),
        S3dReport.limited(material, "emissiveFactor", emissiveFactor.y, 0, 1e4, 0),
        S3dReport.limited(material, "emissiveFactor", emissiveFactor.z, 0, 1e4, 0))
    readonly property bool s3dKeepsShape: String(vertexShader) === String(Qt.resolvedUrl("effects/materials/surface.vert"))
    readonly property bool s3dVertexColors: vertexColorsEnabled
    readonly property bool s3dBlended: own.alphaMode === ToonMaterial.Blend || s3dSurface.x < 1
                                       || (own.alphaMode === ToonMaterial.Default && baseColor.a < 1)
    readonly property TextureInput s3dBaseMap: MapSlot {
        id: baseSlot
        map: material.baseColorMap
        windowRoot: material.s3dWindowRoot
    }
    readonly property TextureInput s3dNormalMap: MapSlot {
        id: normalSlot
        map: material.normalMap
        windowRoot: material.s3dWindowRoot
    }
    readonly property TextureInput s3dEmissiveMap: MapSlot {
        id: emissiveSlot
        map: material.emissiveMap
        windowRoot: material.s3dWindowRoot
    }
    readonly property matrix4x4 s3dBaseUv: baseSlot.uv.matrix
    readonly property matrix4x4 s3dNormalUv: normalSlot.uv.matrix
    readonly property matrix4x4 s3dEmissiveUv: emissiveSlot.uv.matrix

    s3dFill: shadowFill
    s3dHostShader: Qt.resolvedUrl("effects/materials/toon.frag")
    s3dDefines: `#define S3D_BASE_MAP ${Number(baseSlot.enabled)}
                 #define S3D_NORMAL_MAP ${Number(normalSlot.enabled)}
                 #define S3D_EMISSIVE_MAP ${Number(emissiveSlot.enabled)}
                 #define S3D_ALPHA_MODE ${own.alphaMode}`
    vertexShader: Qt.resolvedUrl("effects/materials/surface.vert")
    sourceBlend: s3dBlended ? CustomMaterial.One : CustomMaterial.NoBlend
    destinationBlend: s3dBlended ? CustomMaterial.OneMinusSrcAlpha : CustomMaterial.NoBlend
    // Only in this mode do Qt's depth and shadow passes leave a mask's holes open.
    depthDrawMode: own.alphaMode === ToonMaterial.Mask ? Material.OpaquePrePassDepthDraw : Material.OpaqueOnlyDepthDraw

    QtObject {
        id: own

        readonly property int alphaMode: S3dReport.limited(material, "alphaMode", material.alphaMode, 0, 3, 0)

        function linear(value: real): real {
            return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
        }

        // Qt would decode a color uniform with an approximation.
        function decoded(value: color): vector4d {
            return Qt.vector4d(linear(value.r), linear(value.g), linear(value.b), value.a);
        }
    }
}
