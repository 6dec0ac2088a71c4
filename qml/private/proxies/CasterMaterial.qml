import QtQuick
import QtQuick3D
import Shadows3D

// The material of an opaque caster, and the base of AlphaCaster. effects/proxies/casters.frag explains its output. The
// material is shaded although its view has no light, since Qt skins no mesh for an unshaded vertex shader.
CustomMaterial {
    property CasterRules rules
    readonly property real nearOverFar: rules?.nearOverFar ?? 1
    readonly property bool keepsFarthest: rules?.keepsFarthest ?? false

    vertexShader: S3dShaders.joined("proxies/caster.vert")
    fragmentShader: S3dShaders.joined("proxies/solid.frag")
}
