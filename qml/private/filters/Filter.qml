import QtQuick
import Shadows3D

// One pass of effects/passes, from `input` into a texture of its own. It is drawn when something that has changed
// is sampled through it.
ShaderPass {
    id: filter

    property TextureRegion input
    property alias compositor: target.compositor
    property alias wanted: target.wanted
    property alias texel: target.texel
    property alias exact: target.exact
    readonly property FilterTarget output: FilterTarget {
        id: target

        texture: filter
    }

    readonly property Item source: input?.texture ?? null
    readonly property vector4d sourceMap: input?.map ?? Qt.vector4d(0, 0, 0, 0)

    area: target.vector
    width: target.width
    height: target.height
    visible: false
    blending: false
    layer.enabled: true
    layer.smooth: true
}
