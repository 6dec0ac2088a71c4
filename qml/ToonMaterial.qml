import QtQuick
import QtQuick3D
import Shadows3D

// Flat lighting whose shade is a colour or a fill of the designer's choice. It works in any View3D, with directional,
// point and spot lights and their shadow maps, and ignores ambient light.
FillMaterial {
    id: material

    // The same values as PrincipledMaterial's.
    enum AlphaMode { Default, Mask, Blend, Opaque }
    enum ShadeMode { Mix, Multiply }

    // The colour of the lit side.
    property color baseColor: "white"
    property Texture baseColorMap
    // The colour of the shade. Its alpha is the weight with which it is mixed into the base colour.
    property color shadowColor: "#a0000000"
    // Multiply tints the base colour in place of covering it, so that a texture stays readable in the shade.
    property int shadeMode: ToonMaterial.Mix
    // The shade's own picture, in place of the base colour there.
    property Texture shadeMap
    // Painted over the shade.
    property ShadowFill shadowFill
    // The colour of the shade where a light is blocked, rather than where the surface faces away from the light.
    property color castShadowColor: shadowColor
    // False keeps the model's own shadow of a CastShadow3D off it. It still takes those of other casters.
    property bool selfShadow: true
    // The value of N·L, from -1 to 1, at which the shade ends.
    property real threshold: 0
    // How far above `threshold` the light is full, from 0 (a hard, antialiased edge) to 2.
    property real feather: 0.1
    // Darkens the band between light and shade, from 0 to 1.
    property real coreShadow: 0
    // The steps from shade to light, from 1 to 8.
    property int bands: 1
    // The map's red channel moves the threshold: black stays in shade, and white stays lit.
    property Texture thresholdMap
    // Painted on the lit side, where the surface curves away and N·V is below `rimWidth`.
    property color rimColor: "transparent"
    property real rimWidth: 0.3
    // Painted on the lit side, where N is within `highlightSize` degrees of the half vector.
    property color highlightColor: "transparent"
    property real highlightSize: 10
    // The map's red channel scales an Outline3D's width on this surface.
    property Texture outlineWidthMap

    // These eight properties work as on PrincipledMaterial.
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
    readonly property bool s3dMultiplies: S3dReport.limited(material, "shadeMode", shadeMode, 0, 1, 0) === ToonMaterial.Multiply
    readonly property vector4d s3dRim: own.decoded(rimColor)
    readonly property vector4d s3dHighlight: own.decoded(highlightColor)
    readonly property real s3dHighlightSize: S3dReport.limited(material, "highlightSize", highlightSize, 0, 90, 10)
    // The rim's width, the chord of the highlight's angle, the number of bands, and 1 if there is a threshold map.
    readonly property vector4d s3dSizes: Qt.vector4d(S3dReport.limited(material, "rimWidth", rimWidth, 0, 1, 0.3),
                                                     2 * Math.sin(s3dHighlightSize * Math.PI / 360),
                                                     S3dReport.limited(material, "bands", bands, 1, 8, 1),
                                                     Number(thresholdSlot.original !== null))
    readonly property vector4d s3dSurface: Qt.vector4d(
        S3dReport.limited(material, "opacity", opacity, 0, 1, 1),
        S3dReport.limited(material, "alphaCutoff", alphaCutoff, 0, 1, 0.5),
        S3dReport.limited(material, "normalStrength", normalStrength, 0, 1, 1),
        Number(cullMode === Material.NoCulling))
    readonly property vector3d s3dEmission: Qt.vector3d(
        S3dReport.limited(material, "emissiveFactor", emissiveFactor.x, 0, 1e4, 0),
        S3dReport.limited(material, "emissiveFactor", emissiveFactor.y, 0, 1e4, 0),
        S3dReport.limited(material, "emissiveFactor", emissiveFactor.z, 0, 1e4, 0))
    readonly property bool s3dKeepsShape: String(vertexShader) === String(S3dShaders.joined("materials/surface.vert"))
    readonly property bool s3dVertexColors: vertexColorsEnabled
    readonly property bool s3dBlended: own.alphaMode === ToonMaterial.Blend || s3dSurface.x < 1 || opacitySlot.original !== null
                                       || (own.alphaMode === ToonMaterial.Default && baseColor.a < 1)
    // A sampler that the shader does not read is null, since Direct3D and Metal have only 16 (see FillMaterial).
    readonly property TextureInput s3dBaseMap: baseSlot.enabled ? baseSlot : null
    readonly property TextureInput s3dNormalMap: normalSlot.enabled ? normalSlot : null
    readonly property TextureInput s3dEmissiveMap: emissiveSlot.enabled ? emissiveSlot : null
    readonly property TextureInput s3dThresholdMap: thresholdSlot.enabled ? thresholdSlot : null
    readonly property TextureInput s3dShadeMap: shadeSlot.enabled ? shadeSlot : null
    // All 0 without a map.
    readonly property matrix4x4 s3dShadeUv: shadeSlot.original ? shadeSlot.uvMatrix : Qt.matrix4x4(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
    // The GLSL that turns the texels of the base and emissive maps into colours, if they are not plain sRGB.
    property string s3dTexelCode: S3dTextures.isLinear(baseSlot.original) ? "#define S3D_BASE_IS_LINEAR" : ""
    // The original material's opacity map, set by a ToonStyle. Alpha is multiplied by bias + dot(texel, channel).
    property Texture s3dOpacityTexture
    property vector4d s3dOpacityChannel
    property real s3dOpacityBias: 1
    readonly property Texture s3dLoadedOpacityTexture: opacitySlot.original
    readonly property TextureInput s3dOpacityMap: opacitySlot.enabled ? opacitySlot : null
    readonly property matrix4x4 s3dThresholdUv: thresholdSlot.uvMatrix
    readonly property matrix4x4 s3dOpacityUv: opacitySlot.uvMatrix
    readonly property matrix4x4 s3dBaseUv: baseSlot.uvMatrix
    readonly property matrix4x4 s3dNormalUv: normalSlot.uvMatrix
    readonly property matrix4x4 s3dEmissiveUv: emissiveSlot.uvMatrix

    // The lookups of the scene's cast shadows. Only a ShadowedToon has any.
    property string s3dShadowCode

    s3dFill: shadowFill
    s3dHostShader: Qt.resolvedUrl("effects/materials/toon.frag")
    s3dDefines: `#define S3D_BASE_MAP ${Number(baseSlot.enabled)}
                 #define S3D_NORMAL_MAP ${Number(normalSlot.enabled)}
                 #define S3D_EMISSIVE_MAP ${Number(emissiveSlot.enabled)}
                 #define S3D_ALPHA_MODE ${own.alphaMode}
                 #define S3D_THRESHOLD_MAP ${Number(thresholdSlot.enabled)}
                 #define S3D_OPACITY_MAP ${Number(opacitySlot.enabled)}
                 #define S3D_SHADE_MAP ${Number(shadeSlot.enabled)}
                 #define S3D_BANDED ${Number(s3dJoinedAhead || bands > 1)}
                 #define S3D_RIM ${Number(s3dJoinedAhead || rimColor.a > 0)}
                 #define S3D_HIGHLIGHT ${Number(s3dJoinedAhead || highlightColor.a > 0)}
                 ${s3dTexelCode}
                 ${s3dShadowCode}`
    vertexShader: S3dShaders.joined("materials/surface.vert")
    s3dIsSurface: true
    sourceBlend: s3dBlended ? CustomMaterial.One : CustomMaterial.NoBlend
    destinationBlend: s3dBlended ? CustomMaterial.OneMinusSrcAlpha : CustomMaterial.NoBlend
    // Only with OpaquePrePassDepthDraw do Qt's depth and shadow passes leave a mask's holes open.
    depthDrawMode: own.alphaMode === ToonMaterial.Mask ? Material.OpaquePrePassDepthDraw : Material.OpaqueOnlyDepthDraw

    MapSlot {
        id: baseSlot
        map: material.baseColorMap
        windowRoot: material.s3dWindowRoot
    }

    MapSlot {
        id: normalSlot
        map: material.normalMap
        windowRoot: material.s3dWindowRoot
    }

    MapSlot {
        id: emissiveSlot
        map: material.emissiveMap
        windowRoot: material.s3dWindowRoot
    }

    MapSlot {
        id: thresholdSlot
        map: material.thresholdMap
        windowRoot: material.s3dWindowRoot
        always: material.s3dJoinedAhead
    }

    MapSlot {
        id: shadeSlot
        map: material.shadeMap
        windowRoot: material.s3dWindowRoot
        always: material.s3dJoinedAhead
    }

    MapSlot {
        id: opacitySlot
        map: material.s3dOpacityTexture
        windowRoot: material.s3dWindowRoot
        always: material.s3dJoinedAhead
    }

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
