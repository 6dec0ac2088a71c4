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

    component Slot: MapSlot {
        readonly property bool used: original !== null

        warns: false
        always: true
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
    opacity: Math.max(0, Math.min(fade * (own.value("opacity") ?? 1) * (alpha.material === original ? 1 - alpha.clearness : 1), 1)) || 0
    opacityMap: Slot {
        id: opacitySlot

        map: alpha.value("opacityMap") ?? null
    }
    opacityUv: opacitySlot.uv.matrix
    opacityChannel: alpha.channel
    opacityBias: alpha.bias
    blended: faded || opacity < 1 || opacitySlot.used || own.mode === PrincipledMaterial.Blend || (own.mode === PrincipledMaterial.Default && own.color.a < 1)
    twoSided: original?.cullMode === Material.NoCulling

    MaterialAlpha {
        id: alpha

        // A ToonStyle's copy has the opacity map of the material that it stands for, and its glass in its opacity.
        material: own.value("s3dOriginal") ?? caster.original
        opacityMap: opacitySlot.original
    }

    QtObject {
        id: own

        readonly property int mode: value("alphaMode") ?? PrincipledMaterial.Default
        readonly property color color: value("baseColor") ?? value("albedoColor") ?? value("diffuseColor") ?? "white"

        // Undefined if this type of material has no such property.
        function value(name: string): variant {
            return caster.original?.[name];
        }
    }
}
