import QtQuick
import QtQuick3D
import Shadows3D

// How the opacity map and the transmission of one of Qt's materials make it clear.
QtObject {
    property Material material
    // The material's, if that has an image.
    property Texture opacityMap

    // The map's factor is the bias plus its texel times the channel.
    readonly property vector4d channel: {
        const index = !opacityMap ? -1 : S3dTextures.isGrey(opacityMap) ? Material.R : value("opacityChannel") ?? Material.A;
        return Qt.vector4d(Number(index === 0), Number(index === 1), Number(index === 2), Number(index === 3)).times(inverted ? -1 : 1);
    }
    readonly property real bias: !opacityMap || inverted ? 1 : 0
    readonly property bool inverted: value("invertOpacityMapValue") ?? false
    // The share of light that glass lets through. Even the clearest reflects some.
    readonly property real clearness: {
        const factor = value("transmissionFactor") ?? 0;
        if (!factor || value("transmissionMap"))
            return 0;
        const color = value("baseColor") ?? value("albedoColor");
        return 0.75 * factor * (1 - (value("metalness") ?? 0)) * (color.r + color.g + color.b) / 3;
    }

    // Undefined if this type of material has no such property.
    function value(name: string): variant {
        return material?.[name];
    }
}
