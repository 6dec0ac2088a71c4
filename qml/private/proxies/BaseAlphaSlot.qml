import QtQuick
import QtQuick3D
import Shadows3D

// Reads the base alpha of one of Qt's materials or of a ToonMaterial, as the uniforms of effects/lib/alpha.glsl.
MapSlot {
    // Null gives an opaque surface.
    property Material material
    // Whether the model's instances may have an alpha of their own, which arrives in the vertex colours.
    property bool faded: false

    readonly property int mode: value("alphaMode") ?? PrincipledMaterial.Default
    readonly property bool opaque: mode === PrincipledMaterial.Opaque
    // A ToonStyle's copy reads the same channel as its original.
    readonly property bool isOneChannel: {
        const source = value("s3dOriginal") ?? material;
        return !!(source?.["baseColorSingleChannelEnabled"] || source?.["albedoSingleChannelEnabled"]);
    }
    readonly property color color: value("baseColor") ?? value("albedoColor") ?? value("diffuseColor") ?? "white"
    readonly property vector4d alphaTest: {
        const cutoff = mode === PrincipledMaterial.Mask ? value("alphaCutoff") : -1;
        const usesVertexAlpha = !opaque && (faded || value("vertexColorsEnabled") !== false);
        return Qt.vector4d(opaque ? 1 : color.a, cutoff, Number(original !== null), Number(usesVertexAlpha));
    }

    // Returns undefined if this type of material has no such property.
    function value(name: string): variant {
        return material?.[name];
    }

    // A ToonMaterial that does not blend ignores the alpha of its map.
    map: opaque || isOneChannel || (mode === PrincipledMaterial.Default && value("s3dBlended") === false)
         ? null : value("baseColorMap") ?? value("albedoMap") ?? value("diffuseMap") ?? null
    warns: false
    always: true
}
