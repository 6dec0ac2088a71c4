// Switches a light's own shadow map on, at the best settings that the running Qt has.
import QtQuick
import QtQuick3D

QtObject {
    id: map

    required property Light light
    property bool enabled
    // The width of the soft edge, in centimetres.
    property real blur: 1

    onEnabledChanged: light.castsShadow = enabled
    Component.onCompleted: {
        // Qt 6.8 brought filtered maps, with other units for the bias and the factor.
        const settings = "pcfFactor" in light ? {
            shadowMapQuality: Light.ShadowMapQualityUltra ?? Light.ShadowMapQualityVeryHigh,
            softShadowQuality: Light.PCF64,
            pcfFactor: map.blur,
            csmNumSplits: 3,
            use32BitShadowmap: true,
            shadowMapFar: 1100,
            shadowBias: 2 + 1.5 * map.blur,
            shadowFactor: 100
        } : {
            shadowMapQuality: Light.ShadowMapQualityVeryHigh,
            shadowFilter: 2 * map.blur,
            shadowMapFar: 1100,
            shadowBias: 0.001,
            shadowFactor: 100
        };
        for (const name of Object.keys(settings).filter(name => name in light))
            light[name] = settings[name];
        light.castsShadow = enabled;
    }
}
