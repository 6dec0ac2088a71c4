import QtQuick
import Shadows3D

// One pass of effects/passes, from `input` into a texture of its own. Qt Quick redraws the pass only if it is sampled
// and an input has changed. module/render/filtertarget.h explains the properties.
ShaderPass {
    id: filter

    property alias input: target.input
    property alias texel: target.texel
    property alias texelHeight: target.texelHeight
    property alias follows: target.follows
    property alias margin: target.margin
    property alias snapped: target.snapped
    property alias wanted: target.wanted
    property alias exact: target.exact
    readonly property S3dFilterTarget output: S3dFilterTarget {
        id: target

        texture: filter
    }
    // S3dFilterTarget sets these two uniforms.
    property Item source
    property vector4d sourceMap

    visible: false
    layer.enabled: true
    layer.smooth: true
}
