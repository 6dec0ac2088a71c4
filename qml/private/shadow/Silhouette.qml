import QtQuick
import Shadows3D

// The input, kept outside a shadow's casters; or, if `inner` is 1, what it leaves of their inside.
Filter {
    property ShadowItem shadowItem
    property real inner: 0

    // The outside makes up for what the content then hides of it, so it goes by the alpha that is drawn.
    readonly property S3dRegion within: inner > 0 ? shadowItem.content : shadowItem.casters.picture
    readonly property Item content: within.texture
    readonly property vector4d contentMap: within.map

    shader: "silhouette"
    wanted: inner > 0 ? within.span : Qt.rect(Math.floor(input.span.x), Math.floor(input.span.y), input.span.width + 1, input.span.height + 1)
    output.area: inner > 0 ? within.area : input.area
}
