import QtQuick
import QtQuick3D
import Shadows3D

// Replaces a PrincipledMaterial, SpecularGlossyMaterial or DefaultMaterial under a ToonStyle. The surface comes from
// s3dOriginal and the shading from s3dLook. The values it reads are already in range, so only s3dLook warns.
ToonMaterial {
    id: root

    property Material s3dOriginal
    property ToonMaterial s3dLook
    // Qt would cull the outside of a mirrored model.
    property bool s3dMirrored: false

    objectName: s3dOriginal?.objectName ?? ""

    baseColor: surface.value("baseColor") ?? surface.value("albedoColor") ?? surface.value("diffuseColor") ?? "white"
    baseColorMap: surface.value("baseColorMap") ?? surface.value("albedoMap") ?? surface.value("diffuseMap") ?? null
    normalMap: surface.value("normalMap") ?? null
    normalStrength: source.within(surface.value("normalStrength") ?? surface.value("bumpAmount") ?? 1, 1)
    emissiveFactor: Qt.vector3d(source.within(source.emission.x, 1e4), source.within(source.emission.y, 1e4), source.within(source.emission.z, 1e4))
    emissiveMap: surface.value("emissiveMap") ?? null
    vertexColorsEnabled: S3dTextures.takesVertexColors(surface.value("vertexColorsEnabled") ?? true)
    opacity: source.within((surface.value("opacity") ?? 1) * (1 - surface.clearness), 1)
    alphaMode: surface.value("alphaMode") ?? (baseColorMap && S3dTextures.hasTransparency(baseColorMap) ? ToonMaterial.Blend : ToonMaterial.Default)
    alphaCutoff: source.within(surface.value("alphaCutoff") ?? 0.5, 1)
    s3dTexelCode: `${source.channelCode("BASE", baseColorMap, surface.value("albedoColor") ? "albedo" : "baseColor")}
                   ${source.channelCode("EMISSIVE", emissiveMap, "emissive")}
                   ${!surface.value("diffuseColor") && S3dTextures.isLinear(baseColorMap) ? "#define S3D_BASE_IS_LINEAR" : ""}`
    cullMode: s3dMirrored && source.cullMode === Material.BackFaceCulling ? Material.NoCulling : source.cullMode
    s3dOpacityTexture: surface.value("opacityMap") ?? null
    s3dOpacityChannel: surface.channel
    s3dOpacityBias: surface.bias
    depthDrawMode: source.depthMode !== Material.OpaqueOnlyDepthDraw || alphaMode !== ToonMaterial.Mask ? source.depthMode : Material.OpaquePrePassDepthDraw
    sourceBlend: source.blendMode === PrincipledMaterial.Multiply ? CustomMaterial.DstColor : s3dBlended || source.blendMode ? CustomMaterial.One : CustomMaterial.NoBlend
    destinationBlend: source.blendMode === PrincipledMaterial.Screen ? CustomMaterial.One : s3dBlended || source.blendMode ? CustomMaterial.OneMinusSrcAlpha : CustomMaterial.NoBlend

    shadowColor: s3dLook?.shadowColor ?? "black"
    castShadowColor: s3dLook?.castShadowColor ?? "black"
    shadeMode: s3dLook?.s3dMultiplies ? ToonMaterial.Multiply : ToonMaterial.Mix
    shadeMap: s3dLook?.shadeMap ?? null
    selfShadow: s3dLook?.selfShadow ?? true
    outlineWidthMap: s3dLook?.outlineWidthMap ?? null
    shadowFill: s3dLook?.shadowFill ?? null
    threshold: s3dLook?.s3dEdge.x ?? 0
    feather: s3dLook?.s3dEdge.y ?? 0
    coreShadow: s3dLook?.s3dEdge.z ?? 0
    bands: s3dLook?.s3dSizes.z ?? 1
    thresholdMap: s3dLook?.thresholdMap ?? null
    rimColor: s3dLook?.rimColor ?? "transparent"
    rimWidth: s3dLook?.s3dSizes.x ?? 0
    highlightColor: s3dLook?.highlightColor ?? "transparent"
    highlightSize: s3dLook?.s3dHighlightSize ?? 0

    MaterialAlpha {
        id: surface
        material: root.s3dOriginal
        opacityMap: root.s3dLoadedOpacityTexture
    }

    QtObject {
        id: source

        readonly property vector3d emission: surface.value("emissiveFactor") ?? Qt.vector3d(0, 0, 0)
        readonly property int blendMode: surface.value("blendMode") ?? PrincipledMaterial.SourceOver
        readonly property int cullMode: surface.value("cullMode") ?? Material.BackFaceCulling
        readonly property int depthMode: surface.value("depthDrawMode") ?? Material.OpaqueOnlyDepthDraw

        // `name` starts the names of the original's properties that choose one channel of `map`.
        function channelCode(macro: string, map: Texture, name: string): string {
            if (!map || !surface.value(`${name}SingleChannelEnabled`))
                return "";
            return `#define S3D_${macro}_CHANNEL ${S3dTextures.isGrey(map) ? 0 : surface.value(`${name}Channel`)}`;
        }

        function within(number: real, most: real): real {
            return Math.max(0, Math.min(number, most)) || 0;
        }
    }
}
