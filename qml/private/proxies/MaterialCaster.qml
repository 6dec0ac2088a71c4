import QtQuick
import QtQuick3D
import Shadows3D

// A caster with the alpha of a PrincipledMaterial, a SpecularGlossyMaterial, a DefaultMaterial or a ToonMaterial.
AlphaCaster {
    id: caster

    property Material original
    // Whether the models are translucent apart from this material; and the opacity that they inherit.
    property bool faded: false
    property real fade: 1

    // Returns undefined if the original has no such property.
    function value(name: string): variant {
        return base.value(name);
    }

    s3dBaseMap: BaseAlphaSlot {
        id: base

        material: caster.original
        faded: caster.faded
    }
    s3dBaseUv: base.uvMatrix
    s3dAlphaTest: base.alphaTest
    opacity: {
        const kept = alpha.material === original ? 1 - alpha.clearness : 1;
        return Math.max(0, Math.min(fade * (base.value("opacity") ?? 1) * kept, 1)) || 0;
    }
    opacityMap: MapSlot {
        id: opacitySlot

        map: alpha.value("opacityMap") ?? null
        warns: false
        always: true
    }
    opacityUv: opacitySlot.uvMatrix
    opacityChannel: alpha.channel
    opacityBias: alpha.bias
    blended: faded || opacity < 1 || opacitySlot.original !== null || base.mode === PrincipledMaterial.Blend
             || (base.mode === PrincipledMaterial.Default && base.color.a < 1)

    MaterialAlpha {
        id: alpha

        // A ToonStyle's copy uses the opacity map of the user's material. Its opacity already includes transmission.
        material: base.value("s3dOriginal") ?? caster.original
        opacityMap: opacitySlot.original
    }
}
