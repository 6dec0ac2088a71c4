import QtQuick
import QtQuick3D
import Shadows3D

// Casts by the alpha of a PrincipledMaterial, a SpecularGlossyMaterial, a DefaultMaterial or a ToonMaterial.
AlphaCaster {
    id: caster

    property Material original
    // Whether the models are translucent apart from this material, and the opacity that they inherit.
    property bool faded: false
    property real fade: 1

    // A sampler needs an image even while it counts for nothing.
    component Slot: MapSlot {
        readonly property bool used: original !== null

        warns: false
        enabled: true
        copy.fallback: Qt.resolvedUrl("effects/fills/crosses.png")
    }

    baseAlpha: own.mode === PrincipledMaterial.Opaque ? 1 : own.color.a
    baseMap: Slot {
        id: baseSlot

        // Without blending, a ToonMaterial ignores its map's alpha.
        map: own.mode === PrincipledMaterial.Opaque || (own.mode === PrincipledMaterial.Default && own.value("s3dBlended") === false) ? null : own.value("baseColorMap") ?? own.value("albedoMap") ?? own.value("diffuseMap") ?? null
    }
    baseUv: baseSlot.uv.matrix
    uses: Qt.vector2d(Number(baseSlot.used), Number(own.mode !== PrincipledMaterial.Opaque && (faded || own.value("vertexColorsEnabled") !== false)))
    cutoff: own.mode === PrincipledMaterial.Mask ? own.value("alphaCutoff") : -1
    opacity: Math.max(0, Math.min(fade * (own.value("opacity") ?? 1) * (1 - own.clearness), 1)) || 0
    opacityMap: Slot {
        id: opacitySlot

        map: own.value("opacityMap") ?? null
    }
    opacityUv: opacitySlot.uv.matrix
    opacityChannel: Qt.vector4d(Number(own.channel === 0), Number(own.channel === 1), Number(own.channel === 2), Number(own.channel === 3)).times(own.inverted ? -1 : 1)
    opacityBias: !opacitySlot.used || own.inverted ? 1 : 0
    blended: faded || opacity < 1 || opacitySlot.used || own.mode === PrincipledMaterial.Blend || (own.mode === PrincipledMaterial.Default && own.color.a < 1)
    twoSided: original?.cullMode === Material.NoCulling

    QtObject {
        id: own

        readonly property int mode: value("alphaMode") ?? PrincipledMaterial.Default
        readonly property color color: value("baseColor") ?? value("albedoColor") ?? value("diffuseColor") ?? "white"
        readonly property int channel: !opacitySlot.original ? -1 : S3dTextures.isGrey(opacitySlot.original) ? Material.R : value("opacityChannel") ?? Material.A
        readonly property bool inverted: value("invertOpacityMapValue") ?? false
        // The share of light that glass lets through. Even the clearest reflects some, and casts a faint shadow.
        readonly property real clearness: value("transmissionMap") ? 0 : 0.75 * (value("transmissionFactor") ?? 0) * (1 - (value("metalness") ?? 0)) * (color.r + color.g + color.b) / 3

        // Undefined if this type of material has no such property.
        function value(name: string): variant {
            return caster.original?.[name];
        }
    }
}
