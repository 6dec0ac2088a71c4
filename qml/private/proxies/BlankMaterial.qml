import QtQuick
import QtQuick3D

// Draws nothing. The material blends, so Qt leaves it out of the depth texture too.
CustomMaterial {
    shadingMode: CustomMaterial.Unshaded
    sourceBlend: CustomMaterial.Zero
    destinationBlend: CustomMaterial.One
    fragmentShader: Qt.resolvedUrl("effects/proxies/blank.frag")
}
