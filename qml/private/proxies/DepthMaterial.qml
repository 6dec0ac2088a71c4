import QtQuick
import QtQuick3D
import Shadows3D

// Packs the depth of an opaque surface into the colour.
CustomMaterial {
    // Whether the model receives shadows.
    property bool catches: false

    shadingMode: CustomMaterial.Unshaded
    fragmentShader: S3dShaders.joined("proxies/opaque.frag")
}
