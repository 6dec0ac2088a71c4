import QtQuick
import QtQuick3D

// Draws nothing. As one that blends, it is in no depth texture either.
CustomMaterial {
    shadingMode: CustomMaterial.Unshaded
    sourceBlend: CustomMaterial.Zero
    destinationBlend: CustomMaterial.One
    fragmentShader: Qt.resolvedUrl("effects/proxies/blank.frag")
}
